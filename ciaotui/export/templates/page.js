// The exported page: a cursor in the game's frames, and all that follows it.

const untouched = document.documentElement.cloneNode(true);
const game = JSON.parse($("data").textContent);
const lastFrame = game.frames.length - 1;
const board = new Board($("board"), game.table);
const whatIfBoard = new Board($("what-board"), game.table);
const lanes = new Lanes($("lanes"), game, (turn) => seekResult(hasSpoilers() ? turn : Math.min(turn, game.frames[farthest].played)));
const UNSEEN_FRAMES = 45; // Without spoilers, the slider always has this far to go.
const DOUBLE_TAP_MS = 450;
const THUMB = 16; // The usual width of a slider's, in pixels.
const PRESSED_BY_SPACE = "button, summary, [type=checkbox]";
const guesses = new Map();
let at = 0;
let farthest = 0; // Without spoilers, nothing tells how much of the game is left.
let isWelcoming = true;
let player = null;
let whatIfShown = null; // Its index among the turn's.
let usesPointer = false; // Whether the focus came by a click or a tap, and not by Tab.
let askedTurn = 0; // The turn that a link or the page itself asks about.
let picked = []; // The turns behind a count of the audit.

const linesOf = (lines) => lines.map((number) => game.pool[number]);
const textOf = (line) => game.pool[line].map(([text]) => text).join("");
const boardOf = ({ seats, steps }) => ({ seats: seats.map((number) => Object.fromEntries(game.pool[number])), steps });
const hasSpoilers = () => $("spoilers").checked;
const frame = () => game.frames[at];
const turnShown = () => game.turns[frame().turn - 1];

function isQuizzing() {
  const { stage, turn, roll } = frame();
  if (hasSpoilers() || guesses.has(turn)) return false;
  if (turn && turn === askedTurn) return stage === "claim" && roll[1] !== null;
  return stage === "answer" && turnShown().doubted;
}

// Whoever was asked about a claim sees its roll afterwards, though nobody doubted it.
function isAnswered() {
  return frame().turn === askedTurn && guesses.has(askedTurn) && frame().stage === "result";
}

function draw(isStep = false) {
  const { turn, played, mover, claim, roll, text } = frame();
  const eyes = Number(hasSpoilers());
  board[isStep ? "move" : "show"](boardOf(game.boards[played]), { mover, claim });
  showDie($("die"), roll[isAnswered() ? 1 : eyes]);
  drawCaption(isAnswered() ? [text[1][0], ...text[eyes].slice(1)] : text[eyes], isQuizzing());
  if (isWelcoming) add($("caption"), "p", "", tr("Each rolls in secret and says a number. Some of them are lying."));
  $("welcome").hidden = !isWelcoming;
  $("controls").hidden = $("whole-game").hidden = isWelcoming;
  $("guard").open = hasSpoilers();
  $("follow").hidden = $("headline").hidden = !hasSpoilers();
  $("quiz").hidden = hasSpoilers();
  $("scrubber").max = hasSpoilers() || farthest === lastFrame ? lastFrame : farthest + UNSEEN_FRAMES;
  $("scrubber").value = at;
  $("turn").textContent = hasSpoilers() ? tr("Turn {number} of {total}", { number: turn, total: game.turns.length }) : tr("Turn {number}", { number: turn });
  $("last").setAttribute("aria-label", hasSpoilers() ? tr("To the end") : tr("As far as you have watched"));
  $("link").hidden = $("moment").hidden = true;
  drawQuiz();
  lanes.show(turn, hasSpoilers() ? game.turns.length : played, hasSpoilers(), hasSpoilers() && $("filter").value ? selection() : null);
  drawWeighing();
  keepPlace();
}

function drawCaption(lines, isAsking) {
  writeLines($("caption"), linesOf(lines));
  if (isAsking) add($("caption"), "p", "bold accent", tr("Truth or lie?"));
}

// Room for the longest caption, so that the controls below it stay put.
function fitCaption() {
  const length = (lines) => JSON.stringify(linesOf(lines)).length;
  const longest = game.frames.map((each) => each.text[1]).sort((a, b) => length(b) - length(a)).slice(0, 8);
  const heights = longest.map((lines) => {
    drawCaption(lines, false);
    return $("caption").offsetHeight;
  });
  $("now").style.minHeight = `min(${Math.max(...heights, $("die").offsetHeight)}px, 35vh)`;
}

// Such as #turn-7, #turn-7-result-hidden or #turn-7-answer-if-2.
function hashOfPlace() {
  const parts = [`#turn-${frame().turn}`];
  if (at !== game.firsts[frame().turn]) parts.push(frame().stage);
  if (whatIfShown !== null) parts.push(`if-${whatIfShown + 1}`);
  if (!hasSpoilers()) parts.push(frame().stage === "claim" && frame().turn === askedTurn ? "ask" : "hidden");
  return parts.join("-");
}

// The browser keeps this through a reload, and for each step back.
function keepPlace() {
  if (isWelcoming) return;
  const place = { at, farthest, spoilers: hasSpoilers(), filter: $("filter").value, picked, askedTurn, whatIfShown, guesses: [...guesses] };
  try {
    history.replaceState(place, "", hashOfPlace());
  } catch {
    // Some browsers refuse when a slider asks too often. The next step puts it right.
  }
}

function returnTo(place) {
  for (const [turn, wasRight] of place.guesses) guesses.set(turn, wasRight);
  $("filter").value = place.filter;
  picked = place.picked;
  askedTurn = place.askedTurn;
  $("spoilers").checked = place.spoilers;
  farthest = Math.min(lastFrame, place.farthest);
  seek(place.at);
  showWhatIf(place.whatIfShown);
}

function welcome() {
  isWelcoming = true;
  $("spoilers").checked = false;
  farthest = 0;
  play(false);
  goTo(0);
}

function arrive() {
  if (history.state) returnTo(history.state);
  else if (!followLink(location.hash) && !followLink(document.documentElement.dataset.opensOn)) welcome();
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

function drawWeighing() {
  $("previous").setAttribute("aria-disabled", !nearestShown(-1));
  $("next").setAttribute("aria-disabled", !nearestShown(1));
  $("weighing").hidden = !hasSpoilers() || !frame().turn;
  if ($("weighing").hidden) return;
  writeLines($("notes"), linesOf(turnShown().notes));
  drawWhatIfs(turnShown().whatIfs);
}

// The buttons stay while the turn does, so that none loses the focus.
function drawWhatIfs(whatIfs) {
  const buttons = $("what-ifs");
  if (buttons.dataset.turn !== String(frame().turn)) {
    buttons.dataset.turn = frame().turn;
    buttons.replaceChildren();
    whatIfs.forEach(({ label }, index) => (add(buttons, "button", "", textOf(label)).onclick = () => toggleWhatIf(index)));
  }
  [...buttons.children].forEach((button, index) => button.setAttribute("aria-pressed", index === whatIfShown));
  const shown = whatIfs[whatIfShown];
  $("what-then").hidden = !shown;
  if (shown) drawWhatIf(shown);
}

// What happened, beside what would have.
function drawWhatIf({ seat, before, sides, board, verdict }) {
  const { name } = game.table.players[seat];
  $("what-sides").replaceChildren();
  sides.forEach(([title, outcome, chance], index) => {
    const side = add($("what-sides"), "div");
    writeLines(side, linesOf([title, outcome]));
    side.prepend(add(side, "p", "dim", index ? tr("Instead") : tr("It happened")));
    add(side, "p", "dim", tr("{name}'s chance to win", { name }));
    add(side, "p", "bold", `${before}% → ${chance}%`);
  });
  $("what-board").hidden = !board;
  if (board) whatIfBoard.show(boardOf(board), {});
  writeLines($("what-verdict"), linesOf([verdict]));
}

// It stays until the next step. An index that the turn does not have closes it.
function showWhatIf(index) {
  whatIfShown = hasSpoilers() && turnShown()?.whatIfs[index] ? index : null;
  play(false);
  draw();
  if (whatIfShown !== null) $("weighing").scrollIntoView({ block: "nearest" });
}

function toggleWhatIf(index) {
  showWhatIf(index === whatIfShown ? null : index);
}

function goTo(index) {
  const target = Math.max(0, Math.min(lastFrame, index));
  const isStep = target === at + 1;
  at = target;
  whatIfShown = null;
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

function seekResult(turn) {
  seek(turn >= game.turns.length ? lastFrame : game.firsts[turn + 1] - 1);
}

// The turns that the list beside the arrows asks for.
function selection() {
  const wanted = $("filter").value;
  if (wanted === "picked") return picked;
  if (wanted === "notes") return game.noted;
  const isWanted = ({ lie, seat, doubted }) => (wanted === "doubts" ? doubted : lie && ["", String(seat)].includes(wanted));
  return game.turns.flatMap((turn, at) => (isWanted(turn) ? [at + 1] : []));
}

function nearestShown(step) {
  const onward = selection().filter((turn) => (turn - frame().turn) * step > 0);
  return (step > 0 ? onward[0] : onward.pop()) ?? 0;
}

function seekShown(step) {
  const turn = hasSpoilers() && nearestShown(step);
  if (turn) seekResult(turn);
}

function select(value) {
  $("filter").value = value;
  seekResult(selection()[0] ?? frame().turn);
}

function seekNote() {
  const turn = game.noted.find((each) => each > frame().turn) ?? game.noted[0];
  if (turn && hasSpoilers()) seekResult(turn);
}

function seekTurningPoint() {
  if (hasSpoilers()) seekResult(game.turningPoint ?? 0);
}

function guess(isLie) {
  if (!isQuizzing()) return;
  guesses.set(frame().turn, isLie === turnShown().lie);
  seekResult(frame().turn);
  $(at === lastFrame ? "tell" : "go-on").focus({ preventScroll: true });
}

function playOn() {
  $("play").focus({ preventScroll: true });
  goTo(at + 1);
  play(!isQuizzing() && at < lastFrame);
  if (at === lastFrame) $("tell").focus({ preventScroll: true });
}

function setSpoilers(isOn) {
  $("spoilers").checked = isOn;
  farthest = at;
  seek(at);
}

function followLink(hash) {
  const found = /^#turn-(\d+)(?:-(answer|result))?(?:-if-(\d+))?(-hidden|-ask)?$/.exec(hash);
  if (!found) return false;
  const [, turn, stage, whatIf, hidden] = found;
  const staged = game.frames.findIndex((each) => each.turn === Number(turn) && each.stage === stage);
  askedTurn = hidden === "-ask" ? Number(turn) : 0;
  setSpoilers(!hidden);
  if (staged < 0) seekTurn(Number(turn));
  else seek(staged);
  $("board").scrollIntoView({ block: "nearest" });
  if (whatIf) showWhatIf(whatIf - 1);
  return true;
}

function readInTheReport(section) {
  history.pushState(null, ""); // So that Back returns to the board.
  setSpoilers(true);
  section.focus({ preventScroll: true });
  section.scrollIntoView();
}

function scrubTo(index) {
  seek(Math.min(index, hasSpoilers() ? lastFrame : farthest));
}

function slideTo({ clientX }) {
  const { left, width } = $("scrubber").getBoundingClientRect();
  scrubTo(Math.round(((clientX - left - THUMB / 2) / (width - THUMB)) * $("scrubber").max));
}

// A file has no address that works for anyone else, so it is copied with its place in it.
function offerCopy() {
  untouched.dataset.opensOn = !hasSpoilers() && frame().stage === "claim" ? `#turn-${frame().turn}-ask` : hashOfPlace();
  const link = $("keep-moment");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([`<!doctype html>\n${untouched.outerHTML}`], { type: "text/html" }));
  link.download = $("download").download.replace(/json$/, `turn-${frame().turn}.html`);
  $("moment").hidden = false;
  $("moment").scrollIntoView({ block: "nearest" });
}

async function share() {
  play(false);
  if (!location.protocol.startsWith("http")) return offerCopy();
  $("address").value = location.href;
  $("link-note").textContent = hasSpoilers() ? tr("This link opens here, with spoilers.") : tr("This link opens here, without spoilers.");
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
  if (event.key === "Tab") usesPointer = false;
  // Space presses a button only for someone who went there by Tab.
  if (event.key === " " && usesPointer && event.target.matches(PRESSED_BY_SPACE)) event.target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, #address, .scroll")) return;
  const step = (by) => (event.shiftKey ? seekTurn(frame().turn + by) : seek(at + by));
  const actions = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    l: () => (isQuizzing() ? guess(true) : seekShown(1)),
    t: () => (isQuizzing() ? guess(false) : seekTurningPoint()),
    w: () => showWhatIf((whatIfShown ?? -1) + 1),
    b: () => seekShown(-1),
    m: seekNote,
    p: () => (($("filter").selectedIndex = ($("filter").selectedIndex + 1) % ($("filter").length - 1)), draw()),
    s: () => setSpoilers(!hasSpoilers()),
  };
  // While someone reads the report, these keys scroll it.
  if ((isBoardInSight() || $("replay").contains(event.target)) && !$("guard").contains(event.target)) {
    actions.Home = () => seek(0);
    actions.End = () => $("last").click();
    if (!document.activeElement.matches(PRESSED_BY_SPACE)) actions[" "] = () => isQuizzing() || $("play").click();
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
  seekShown(1);
  $("next").focus({ preventScroll: true });
};
$("tell").onclick = $("headline").onclick = (event) => {
  event.preventDefault();
  readInTheReport($("glance"));
};
$("to-coach").onclick = () => readInTheReport($("coach"));
$("to-result").onclick = () => {
  setSpoilers(true);
  seek(lastFrame);
};
$("to-turning").onclick = () => {
  setSpoilers(true);
  seekTurningPoint();
};
$("to-rules").onclick = () => {
  history.pushState(history.state, "");
  $("rules").open = true;
  $("rules").scrollIntoView();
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
$("scrubber").oninput = () => scrubTo(Number($("scrubber").value));
onTapOrSlide($("slider"), slideTo);
$("previous").onclick = () => seekShown(-1);
$("next").onclick = () => seekShown(1);
$("filter").onchange = () => select($("filter").value);
$("turning").onclick = seekTurningPoint;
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
  picked = link.dataset.turns.split(" ").map(Number);
  if (picked.length > 1) select("picked");
  $("forward").focus({ preventScroll: true });
};
$("download").href = URL.createObjectURL(new Blob([$("ciaotui-log").textContent], { type: "application/json" }));
new ResizeObserver(() => {
  fitCaption();
  draw();
}).observe($("ruler"));
addEventListener("popstate", arrive);
addEventListener("pagehide", keepPlace);
addEventListener("click", holdOffSecondTap);
addEventListener("pointerdown", () => (usesPointer = true), true);
addEventListener("keydown", onKey);

document.body.classList.add("live");
for (const id of ["shortcuts", "replay", "download"]) $(id).hidden = false;
$("spoilers").checked = false;
fitCaption();
draw();
arrive();
