// The exported page: a cursor in the game's frames, and all that follows it.

const game = JSON.parse($("data").textContent);
const lastFrame = game.frames.length - 1;
const board = new Board($("board"), game.table);
const MARK_WIDTH = 28;
const guesses = new Map();
let at = 0;
let farthest = 0; // Without spoilers, nothing tells how much of the game is left.
let isWelcoming = true;
let player = null;
let moveGraphCursor = () => {};

const hasSpoilers = () => $("spoilers").checked;
const frame = () => game.frames[at];
const turnShown = () => game.turns[frame().turn - 1];

function isQuizzing() {
  return !hasSpoilers() && frame().stage === "answer" && turnShown().doubted && !guesses.has(frame().turn);
}

function draw(isStep = false) {
  const { turn, played, mover, claim, roll, text } = frame();
  const eyes = Number(hasSpoilers());
  board[isStep ? "move" : "show"](game.boards[played], { mover, claim });
  showDie($("die"), roll[eyes]);
  writeLines($("caption"), text[eyes]);
  if (isQuizzing()) add($("caption"), "p", "bold accent", tr("Truth or lie?"));
  if (isWelcoming) add($("caption"), "p", "", tr("Each rolls in secret and says a number. Some of them are lying."));
  $("caption").scrollTop = isWelcoming ? 0 : $("caption").scrollHeight; // The news comes last.
  $("welcome").hidden = !isWelcoming;
  $("controls").hidden = isWelcoming;
  $("guard").open = hasSpoilers();
  $("follow").hidden = !hasSpoilers();
  $("quiz").hidden = hasSpoilers();
  $("scrubber").max = hasSpoilers() ? lastFrame : farthest;
  $("scrubber").value = at;
  $("turn").textContent = hasSpoilers() ? tr("Turn {number} of {total}", { number: turn, total: game.turns.length }) : tr("Turn {number}", { number: turn });
  $("last").setAttribute("aria-label", hasSpoilers() ? tr("To the end") : tr("As far as you have watched"));
  $("link").hidden = true;
  drawQuiz();
  if (hasSpoilers()) drawReport();
  if (!isWelcoming) keepAddress(`#turn-${turn}${hasSpoilers() ? "" : "-hidden"}`);
}

function keepAddress(hash) {
  try {
    if (location.hash !== hash) history.replaceState(null, "", hash);
  } catch {
    // Some browsers refuse when a slider asks too often. The next step puts it right.
  }
}

function drawQuiz() {
  $("truth").disabled = $("lie").disabled = !isQuizzing();
  $("truth").hidden = $("lie").hidden = at === lastFrame;
  $("tell").hidden = at !== lastFrame;
  const right = [...guesses.values()].filter(Boolean).length;
  const wasRight = frame().stage === "result" ? guesses.get(frame().turn) : undefined;
  const verdict = { true: tr("Right!"), false: tr("Wrong.") }[wasRight] ?? "";
  const score = tr("{right} of {total}", { right, total: guesses.size });
  $("score").textContent = guesses.size ? `${verdict} ${score}`.trim() : tr("Guess at each doubt");
}

function drawReport() {
  const { turn, played } = frame();
  document.querySelector(".strip .here")?.classList.remove("here");
  document.querySelector(`.strip [href="#turn-${turn}"]`)?.classList.add("here");
  $("lie-before").setAttribute("aria-disabled", !nearestLie(-1));
  $("next-lie").setAttribute("aria-disabled", !nearestLie(1));
  moveGraphCursor(turn || played);
  $("weighing").hidden = !turn;
  if (!turn) return;
  $("weighed-turn").textContent = tr("Turn {number}, weighed", { number: turn });
  const mark = game.marks.find((each) => each.turn === turn);
  writeLines($("decisions"), [...turnShown().told, ...(mark?.told ?? [])]);
  for (const decision of turnShown().decisions) drawDecision(add($("decisions"), "div"), decision);
}

function drawDecision(parent, { text, chosen, options }) {
  writeLines(parent, text);
  const scroller = add(parent, "div", "scroll");
  scroller.tabIndex = 0;
  const table = add(scroller, "table", "left1");
  [tr("choice"), tr("best mix"), tr("then wins")].forEach((heading, column) => {
    const row = add(table, "tr");
    add(row, "th", "", heading);
    options.forEach((option, index) => add(row, "td", index === chosen ? "bold" : "", column ? `${option[column]}%` : option[0]));
  });
}

function buildGraph() {
  const svg = $("graph");
  const turns = Math.max(1, game.turns.length);
  const left = 42;
  const width = (svg.clientWidth || 600) - left - 16;
  const x = (turn) => left + (width * turn) / turns;
  const y = (chance) => 158 - 132 * chance;
  const put = (tag, attributes, text = "") => {
    const node = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.textContent = text;
    return node;
  };
  svg.replaceChildren();
  for (const chance of [0, 0.5, 1]) {
    put("line", { class: "guide", x1: x(0), x2: x(turns), y1: y(chance), y2: y(chance) });
    put("text", { class: "dim", x: 21, y: y(chance) }, `${100 * chance}%`);
  }
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => turns / step <= 8);
  for (let turn = 0; turn <= turns; turn += every) put("text", { class: "dim", x: x(turn), y: 176 }, turn || tr("turn"));
  game.table.players.forEach(({ colour }, seat) => {
    const points = game.chances.map((row, turn) => `${x(turn)},${y(row[seat])}`).join(" ");
    put("polyline", { class: `${colour} curve`, points });
  });
  let free = -Infinity;
  for (const { turn, sign, style, size } of game.marks) {
    const place = Math.max(x(turn), free); // Close marks stand side by side, each on its own stem.
    free = place + MARK_WIDTH;
    const overhang = Math.max(0, place + MARK_WIDTH * game.marks.filter((mark) => mark.turn > turn).length - x(turns));
    put("line", { class: "guide", x1: place - overhang, x2: x(turn), y1: 20, y2: 32 });
    put("text", { class: `${style} mark`, x: place - overhang, y: 12, "data-turn": turn }, `${sign}${size}`);
  }
  const cursor = put("line", { class: "cursor", y1: 22, y2: 164 });
  moveGraphCursor = (turn) => cursor.setAttribute("transform", `translate(${x(turn)})`);
  moveGraphCursor(frame().turn);
  svg.onclick = (event) => {
    const nearest = Math.round(((event.clientX - svg.getBoundingClientRect().left - left) / width) * turns);
    weigh(Number(event.target.dataset.turn ?? Math.max(1, Math.min(turns, nearest))));
  };
}

function weigh(turn) {
  seekTurn(turn);
  $("weighing").scrollIntoView({ block: "nearest" });
}

function buildMarks() {
  for (const { turn, sign, style, size } of game.marks) {
    const button = add($("marks"), "button");
    add(button, "b", style, `${sign}${size}`);
    add(button, "small", "", tr("Turn {number}", { number: turn }));
    button.onclick = () => weigh(turn);
  }
}

function goTo(index) {
  const target = Math.max(0, Math.min(lastFrame, index));
  const isStep = target === at + 1;
  at = target;
  farthest = Math.max(farthest, at);
  draw(isStep);
}

function play(isPlaying) {
  clearInterval(player);
  player = null;
  $("play").textContent = isPlaying ? tr("Pause") : tr("Play");
  if (!isPlaying) return;
  if (at === lastFrame) goTo(0);
  player = setInterval(() => {
    goTo(at + 1);
    if (at === lastFrame || isQuizzing()) play(false);
  }, 1000 / $("speed").value);
}

function seek(index) {
  isWelcoming = false;
  play(false);
  goTo(index);
}

function seekTurn(turn) {
  seek(turn > game.turns.length ? lastFrame : game.firsts[Math.max(0, turn)]);
}

function nearestLie(step) {
  for (let turn = frame().turn + step; turn >= 1 && turn <= game.turns.length; turn += step) {
    const { lie, seat } = game.turns[turn - 1];
    if (lie && ["", String(seat)].includes($("liar").value)) return turn;
  }
  return 0;
}

function seekLie(step) {
  if (hasSpoilers() && nearestLie(step)) seekTurn(nearestLie(step));
}

function guess(isLie) {
  if (!isQuizzing()) return;
  guesses.set(frame().turn, isLie === turnShown().lie);
  seek(at + 1);
  if (at < lastFrame) play(true);
}

function setSpoilers(isOn) {
  $("spoilers").checked = isOn;
  farthest = at;
  seek(at);
  if (isOn) buildGraph();
}

function followLink(hash) {
  const found = /^#turn-(\d+)(-hidden)?$/.exec(hash);
  if (!found) return;
  setSpoilers(!found[2]);
  seekTurn(Number(found[1]));
  $("replay").scrollIntoView({ block: "nearest" });
}

function linkNote(isFile) {
  const turn = { number: frame().turn };
  if (isFile && hasSpoilers()) return tr("Send this file and say “turn {number}”. With this after its address, it opens here, with spoilers:", turn);
  if (isFile) return tr("Send this file and say “turn {number}”. With this after its address, it opens here, without spoilers:", turn);
  return hasSpoilers() ? tr("This link opens here, with spoilers.") : tr("This link opens here, without spoilers.");
}

async function share() {
  play(false);
  const isFile = location.protocol === "file:";
  $("address").value = isFile ? location.hash : location.href;
  $("link-note").textContent = linkNote(isFile);
  $("link").hidden = false;
  $("address").select();
  await navigator.clipboard?.writeText($("address").value).catch(() => {});
}

function isBoardInSight() {
  const { top, bottom } = $("board").getBoundingClientRect();
  return top > -40 && bottom <= innerHeight;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, #address, .scroll")) return;
  const step = (by) => (event.shiftKey ? seekTurn(frame().turn + by) : seek(at + by));
  const actions = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    KeyL: () => (isQuizzing() ? guess(true) : seekLie(1)),
    KeyT: () => guess(false),
    KeyB: () => seekLie(-1),
    KeyP: () => (($("liar").selectedIndex = ($("liar").selectedIndex + 1) % $("liar").length), draw()),
    KeyS: () => setSpoilers(!hasSpoilers()),
  };
  // While someone reads the report, these keys scroll it.
  if (isBoardInSight() && !$("guard").contains(event.target)) {
    actions.Home = () => seek(0);
    actions.End = () => $("last").click();
    if (!event.target.matches("button, summary, [type=checkbox]")) actions.Space = () => $("play").click();
  }
  if (actions[event.code]) {
    event.preventDefault();
    actions[event.code]();
  }
}

$("watch").onclick = () => {
  seek(0);
  play(true);
  $("play").focus();
};
$("show-lies").onclick = () => {
  setSpoilers(true);
  seekLie(1);
  $("next-lie").focus();
};
$("tell").onclick = () => {
  setSpoilers(true);
  $("glance").scrollIntoView();
};
$("first").onclick = () => seek(0);
$("back").onclick = () => seek(at - 1);
$("forward").onclick = () => seek(at + 1);
$("last").onclick = () => seek(hasSpoilers() ? lastFrame : farthest);
$("play").onclick = () => {
  isWelcoming = false;
  play(!player);
};
$("speed").onchange = () => play(Boolean(player));
$("scrubber").oninput = () => seek(Number($("scrubber").value));
$("lie-before").onclick = () => seekLie(-1);
$("next-lie").onclick = () => seekLie(1);
$("liar").onchange = () => draw();
$("truth").onclick = () => guess(false);
$("lie").onclick = () => guess(true);
$("spoilers").onchange = () => setSpoilers(hasSpoilers());
$("share").onclick = share;
$("guard").onclick = (event) => {
  const link = event.target.closest('a[href^="#turn-"]');
  if (!link) return;
  event.preventDefault();
  history.pushState(null, "", link.hash); // So that Back returns to the report.
  followLink(link.hash);
};
$("download").href = URL.createObjectURL(new Blob([$("ciaotui-log").textContent], { type: "application/json" }));
addEventListener("resize", buildGraph);
addEventListener("hashchange", () => followLink(location.hash));
addEventListener("keydown", onKey);

document.body.classList.add("live");
for (const id of ["replay", "graphed", "download"]) $(id).hidden = false;
$("spoilers").checked = false;
buildMarks();
draw();
followLink(location.hash);
