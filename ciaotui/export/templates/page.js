// The exported page: a cursor in the game's frames, and all that follows it.

const game = JSON.parse($("data").textContent);
const lastFrame = game.frames.length - 1;
const board = new Board($("board"), game.table);
const MARK_WIDTH = 28;
const UNSEEN_FRAMES = 45; // Without spoilers, the slider always has this far to go.
const DOUBLE_TAP_MS = 450;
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
  drawCaption(text[eyes], isQuizzing());
  if (isWelcoming) add($("caption"), "p", "", tr("Each rolls in secret and says a number. Some of them are lying."));
  $("welcome").hidden = !isWelcoming;
  $("controls").hidden = isWelcoming;
  $("guard").open = hasSpoilers();
  $("follow").hidden = !hasSpoilers();
  $("quiz").hidden = hasSpoilers();
  $("scrubber").max = hasSpoilers() || farthest === lastFrame ? lastFrame : farthest + UNSEEN_FRAMES;
  $("scrubber").value = at;
  $("turn").textContent = hasSpoilers() ? tr("Turn {number} of {total}", { number: turn, total: game.turns.length }) : tr("Turn {number}", { number: turn });
  $("last").setAttribute("aria-label", hasSpoilers() ? tr("To the end") : tr("As far as you have watched"));
  $("link").hidden = true;
  drawQuiz();
  if (hasSpoilers()) drawReport();
  keepPlace();
}

function drawCaption(lines, isAsking) {
  writeLines($("caption"), lines);
  if (isAsking) add($("caption"), "p", "bold accent", tr("Truth or lie?"));
}

// Room for the longest caption, so that the controls below it stay put.
function fitCaption() {
  const length = (lines) => JSON.stringify(lines).length;
  const longest = game.frames.map((each) => each.text[1]).sort((a, b) => length(b) - length(a)).slice(0, 8);
  const heights = longest.map((lines) => {
    drawCaption(lines, false);
    return $("caption").offsetHeight;
  });
  $("now").style.minHeight = `min(${Math.max(...heights, $("die").offsetHeight)}px, 35vh)`;
}

// The browser keeps this through a reload, and for each step back.
function keepPlace() {
  if (isWelcoming) return;
  const place = { at, farthest, spoilers: hasSpoilers(), liar: $("liar").value, guesses: [...guesses] };
  try {
    history.replaceState(place, "", `#turn-${frame().turn}${hasSpoilers() ? "" : "-hidden"}`);
  } catch {
    // Some browsers refuse when a slider asks too often. The next step puts it right.
  }
}

function returnTo(place) {
  for (const [turn, wasRight] of place.guesses) guesses.set(turn, wasRight);
  $("liar").value = place.liar;
  $("spoilers").checked = place.spoilers;
  farthest = Math.min(lastFrame, place.farthest);
  seek(place.at);
  buildGraph();
}

function arrive() {
  if (history.state) returnTo(history.state);
  else followLink(location.hash);
}

function drawQuiz() {
  const wasRight = frame().stage === "result" ? guesses.get(frame().turn) : undefined;
  const isAtEnd = at === lastFrame;
  const showsVerdict = wasRight !== undefined;
  $("truth").disabled = $("lie").disabled = !isQuizzing();
  $("truth").hidden = $("lie").hidden = isAtEnd || showsVerdict;
  $("go-on").hidden = isAtEnd || !showsVerdict;
  $("tell").hidden = !isAtEnd;
  const right = [...guesses.values()].filter(Boolean).length;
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

function drawDecision(parent, { text, grid }) {
  writeLines(parent, text);
  const scroller = add(parent, "div", "scroll");
  scroller.tabIndex = 0;
  const table = add(scroller, "table", "left1");
  for (const cells of grid) {
    const row = add(table, "tr");
    for (const cell of cells) writeLines(add(row, "td"), [cell]);
  }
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
  // Enter on Play, or on a step, would give the answer away.
  if (isQuizzing() && document.activeElement.matches("#stage button")) $("quiz").focus({ preventScroll: true });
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
  const turn = hasSpoilers() && nearestLie(step);
  if (turn) seek(game.frames.findIndex((each) => each.turn === turn && each.stage === "result"));
}

function guess(isLie) {
  if (!isQuizzing()) return;
  guesses.set(frame().turn, isLie === turnShown().lie);
  seek(at + 1);
  $(at === lastFrame ? "tell" : "go-on").focus({ preventScroll: true });
}

function playOn() {
  $("play").focus({ preventScroll: true });
  goTo(at + 1);
  play(!isQuizzing());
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
  const isCopied = await copy($("address").value);
  $("copied").textContent = isCopied ? tr("Copied!") : tr("Copy it from here.");
  $("link").scrollIntoView({ block: "nearest" });
}

async function copy(text) {
  if (!navigator.clipboard) return document.execCommand("copy"); // A table's own pages are plain HTTP.
  return navigator.clipboard.writeText(text).then(() => true, () => false);
}

// Where a tap has brought something else under the finger, a second tap must not land on that.
function holdOffSecondTap(event) {
  const controlOf = (node) => node?.closest("a, button, input, label, select, summary");
  const below = controlOf(document.elementFromPoint(event.clientX, event.clientY));
  if (!event.detail || !below || below === controlOf(event.target) || event.target.closest("label")) return;
  document.body.classList.add("held");
  setTimeout(() => document.body.classList.remove("held"), DOUBLE_TAP_MS);
}

// By its letter. Where the keyboard has no Latin letters, by the one at its place.
function nameOf(event) {
  const isLatin = /^[ -~]$/.test(event.key);
  if (!isLatin && event.code.startsWith("Key")) return event.code.slice(3).toLowerCase();
  return isLatin ? event.key.toLowerCase() : event.key;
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
    l: () => (isQuizzing() ? guess(true) : seekLie(1)),
    t: () => guess(false),
    b: () => seekLie(-1),
    p: () => (($("liar").selectedIndex = ($("liar").selectedIndex + 1) % $("liar").length), draw()),
    s: () => setSpoilers(!hasSpoilers()),
  };
  // While someone reads the report, these keys scroll it.
  if (isBoardInSight() && !$("guard").contains(event.target)) {
    actions.Home = () => seek(0);
    actions.End = () => $("last").click();
    if (!event.target.matches("button, summary, [type=checkbox]")) actions[" "] = () => isQuizzing() || $("play").click();
  }
  const action = actions[nameOf(event)];
  if (action) {
    event.preventDefault();
    action();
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
  $("glance").focus({ preventScroll: true });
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
$("scrubber").oninput = () => seek(Math.min(Number($("scrubber").value), hasSpoilers() ? lastFrame : farthest));
$("lie-before").onclick = () => seekLie(-1);
$("next-lie").onclick = () => seekLie(1);
$("liar").onchange = () => draw();
$("truth").onclick = () => guess(false);
$("lie").onclick = () => guess(true);
$("go-on").onclick = playOn;
$("spoilers").onchange = () => setSpoilers(hasSpoilers());
$("share").onclick = share;
$("guard").onclick = (event) => {
  const link = event.target.closest('a[href^="#turn-"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.hash); // So that Back returns to the report.
  followLink(link.hash);
  $("forward").focus({ preventScroll: true });
};
$("download").href = URL.createObjectURL(new Blob([$("ciaotui-log").textContent], { type: "application/json" }));
new ResizeObserver(() => {
  fitCaption();
  draw();
  buildGraph();
}).observe($("ruler"));
addEventListener("popstate", arrive);
addEventListener("pagehide", keepPlace);
addEventListener("click", holdOffSecondTap);
addEventListener("keydown", onKey);

document.body.classList.add("live");
for (const id of ["replay", "graphed", "download"]) $(id).hidden = false;
$("spoilers").checked = false;
buildMarks();
fitCaption();
draw();
arrive();
