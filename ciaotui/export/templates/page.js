"use strict";
const $ = (id) => document.getElementById(id);
const game = JSON.parse($("data").textContent);
const last = game.frames.length - 1, turns = game.verdicts.length;
let at = 0, player = null, scene = null;

function add(parent, tag, attributes = {}, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function pawn(parent, seat, radius) {
  const group = add(parent, "g", { class: `seat${seat} pawn` });
  add(group, "circle", { r: radius });
  add(group, "text", {}, game.letters[seat]);
  return group;
}

function place(node, x, y) {
  node.style.transform = `translate(${x}px, ${y}px)`;
}

// Drawn at the size that it is shown in, so that names stay legible on a phone.
function buildScene() {
  const svg = $("board"), width = svg.clientWidth, lane = 44, top = 34;
  const bottom = top + lane * game.names.length, height = bottom + 78;
  const left = Math.min(190, width * 0.34), right = width - 22;
  const x = (rung) => left + ((right - left) * rung) / game.ladder;
  const y = (seat) => top + lane * (seat + 0.5);
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  add(svg, "path", { class: "cliff", d: `M0 0H${left + 4}V${bottom}L${left - 16} ${height}H0Z` });
  add(svg, "path", { class: "cliff", d: `M${width} 0H${right - 4}V${bottom}L${right + 8} ${height}H${width}Z` });
  for (const [kind, rise] of [["leaf2", 30], ["leaf", 4]]) {
    for (let n = 0; n * 30 < width + 30; n++) {
      add(svg, "circle", { class: kind, cx: n * 30 + rise, cy: height - rise + 7 * Math.sin(n * n + rise), r: 27 });
    }
  }
  for (let rung = 1; rung < game.ladder; rung++) {
    add(svg, "line", { class: "rope rung", x1: x(rung), x2: x(rung), y1: top, y2: bottom });
    if (x(1) - x(0) > 18 || rung % 2 === 0) add(svg, "text", { class: "dim", x: x(rung), y: 17 }, rung);
  }
  add(svg, "text", { x: right + 8, y: 17 }, "⚑");
  for (const level of [top, bottom]) add(svg, "line", { class: "rope", x1: left, x2: right, y1: level, y2: level });
  const ring = add(svg, "circle", { r: 12 });
  const seats = game.names.map((name, seat) => {
    const label = add(svg, "text", { class: `seat${seat} start`, x: 18, y: y(seat) - 9 }, name);
    for (let keep = [...name].length - 1; keep > 0 && label.getComputedTextLength() > left - 36; keep--) {
      label.textContent = [...name].slice(0, keep).join("") + "…";
    }
    const heap = left + ((right - left) * (seat + 0.4)) / game.names.length, fallen = add(svg, "g");
    place(pawn(fallen, seat, 11), heap, height - 16);
    return {
      reserve: add(svg, "g", { class: `seat${seat}` }),
      fallen,
      count: add(fallen, "text", { class: "start bold", x: heap + 13, y: height - 16, style: "fill: #fff" }),
      pawn: pawn(svg, seat, 14),
    };
  });
  scene = { x, y, seats, ring, arrow: add(svg, "path", { class: "solid", d: "M5 -14l8 5l-8 5z" }) };
}

function buildGraph() {
  const svg = $("graph"), width = svg.clientWidth || 600, height = 150;
  const x = (turn) => 10 + ((width - 34) * turn) / Math.max(1, turns), y = (chance) => 138 - 118 * chance;
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  add(svg, "line", { class: "guide", x1: x(0), x2: x(turns), y1: y(0.5), y2: y(0.5) });
  game.names.forEach((_, seat) => {
    const points = game.chances.map((row, turn) => `${x(turn)},${y(row[seat])}`).join(" ");
    add(svg, "polyline", { class: `seat${seat} curve`, points });
  });
  for (const turn of game.turning) add(svg, "text", { class: "bluff", x: x(turn - 0.5), y: 9 }, "◆");
  const cursor = add(svg, "line", { class: "cursor", y1: 16, y2: 142 });
  const labels = game.names.map((_, seat) => pawn(svg, seat, 10));
  scene.graph = (played) => {
    place(cursor, x(played), 0);
    labels.forEach((label, seat) => place(label, x(played), y(game.chances[played][seat])));
  };
}

function buildMarks() {
  $("marks").replaceChildren();
  game.verdicts.forEach((_, index) => add($("marks"), "span").addEventListener("click", () => seek(game.firsts[index + 1])));
}

function drawDie(face) {
  const svg = $("die"), spots = { 1: [[30, 30]], 2: [[18, 42], [42, 18]], 3: [[17, 43], [30, 30], [43, 17]], 4: [[18, 18], [42, 18], [18, 42], [42, 42]] };
  svg.replaceChildren();
  add(svg, "rect", { x: 2, y: 2, width: 56, height: 56, rx: 11 });
  if (spots[face]) for (const [cx, cy] of spots[face]) add(svg, "circle", { class: "solid", cx, cy, r: 5.5 });
  else add(svg, "text", { x: 30, y: 31 }, face || "?");
}

function draw() {
  const frame = game.frames[at], board = game.boards[frame.board], open = Number($("spoilers").checked);
  board.seats.forEach((own, seat) => {
    const parts = scene.seats[seat];
    parts.pawn.toggleAttribute("hidden", own.rung === null);
    place(parts.pawn, scene.x(own.rung || 0), scene.y(seat));
    parts.reserve.replaceChildren();
    for (let n = 0; n < own.reserve; n++) add(parts.reserve, "circle", { class: "solid", cx: 22 + 9 * n, cy: scene.y(seat) + 10, r: 3.5 });
    parts.fallen.toggleAttribute("hidden", !own.fallen);
    parts.count.textContent = `×${own.fallen}`;
  });
  place(scene.arrow, 0, scene.y(frame.mover));
  scene.ring.setAttribute("class", `seat${frame.mover} ring`);
  scene.ring.toggleAttribute("hidden", !frame.landing);
  place(scene.ring, scene.x(frame.landing || 0), scene.y(frame.mover));
  $("steps").replaceChildren();
  for (let step = 1; step <= (open ? game.steps : Math.max(8, board.steps.length)); step++) {
    const seat = board.steps[step - 1] ?? null;
    if (seat === null) add($("steps"), "li", {}, step);
    else add($("steps"), "li", { class: "bold", style: `--fill: var(--seat${seat})` }, `${step} ${game.letters[seat]}`);
  }
  $("points").replaceChildren("Points: ");
  board.seats.forEach((own, seat) => {
    add($("points"), "bdi", { class: `seat${seat}` }, game.names[seat]);
    $("points").append(` ${own.score}${seat < board.seats.length - 1 ? ", " : ""}`);
  });
  drawDie(frame.roll[open]);
  $("caption").replaceChildren();
  for (const spans of frame.text[open]) {
    const row = add($("caption"), "p");
    for (const [text, style] of spans) add(row, "bdi", { class: style }, text);
  }
  [...$("marks").children].forEach((mark, index) => {
    const verdict = open || index < frame.board ? game.verdicts[index][open] : null;
    mark.textContent = verdict ? game.marks[verdict] : "-";
    mark.className = `${verdict || "dim"} ${index + 1 === frame.turn ? "here" : ""}`;
  });
  for (const shown of document.querySelectorAll(".decisions:not([hidden])")) shown.hidden = true;
  $(`decisions-${frame.turn}`).hidden = false;
  scene.graph(frame.board);
  $("scrubber").value = at;
  $("link").textContent = `Turn ${frame.turn} of ${turns}`;
  $("link").href = `#turn-${frame.turn}${open ? "" : "-hidden"}`;
}

function play(playing) {
  clearInterval(player);
  player = playing ? setInterval(() => (at < last ? (at++, draw()) : play(false)), 900) : null;
  $("play").textContent = playing ? "Pause" : "Play";
}

function seek(index) {
  play(false);
  at = Math.max(0, Math.min(last, index));
  draw();
}

function seekTurn(turn) {
  seek(turn > turns ? last : game.firsts[Math.max(0, turn)]);
}

function rebuild() {
  document.body.classList.toggle("no-spoilers", !$("spoilers").checked);
  buildScene();
  buildGraph();
  draw();
}

function followLink() {
  const found = /^#turn-(\d+)(-hidden)?$/.exec(location.hash);
  if (found?.[2]) $("spoilers").checked = false;
  rebuild();
  if (found) {
    seekTurn(Number(found[1]));
    $("replay").scrollIntoView({ block: "nearest" });
  }
}

$("scrubber").max = last;
$("scrubber").oninput = () => seek(Number($("scrubber").value));
$("first").onclick = () => seek(0);
$("back").onclick = () => seek(at - 1);
$("forward").onclick = () => seek(at + 1);
$("last").onclick = () => seek(last);
$("play").onclick = () => play(!player);
$("spoilers").onchange = rebuild;
$("graph").onclick = (event) => seekTurn(Math.ceil(((event.offsetX - 10) / ($("graph").clientWidth - 34)) * turns));
$("turns").addEventListener("click", (event) => event.target.hash === location.hash && followLink());
$("download").href = URL.createObjectURL(new Blob([$("ciaotui-log").textContent], { type: "application/json" }));
addEventListener("resize", rebuild);
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  const turn = game.frames[at].turn;
  const actions = {
    ArrowLeft: () => (event.shiftKey ? seekTurn(turn - 1) : seek(at - 1)),
    ArrowRight: () => (event.shiftKey ? seekTurn(turn + 1) : seek(at + 1)),
    Home: () => seek(0),
    End: () => seek(last),
    Space: event.target.matches("button, [type=checkbox]") ? null : () => play(!player),
    KeyS: () => $("spoilers").click(),
  };
  if (actions[event.code] && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    actions[event.code]();
  }
});
buildMarks();
followLink();
