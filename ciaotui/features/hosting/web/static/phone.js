// The phone's page. The table says what to show and what may be done; this only draws it.

const PEEK_MS = 1500;
const IN_THE_CORNER = ["hint", "react", "menu", "games"];

let state = null;
let scene = null;
let board = null;
let tableDrawn = "";
let isPeeking = false;
let isConnected = true;
let animationSeen = null;
let animationTimer = null;
let dialogDrawn = "";
let fieldDrawn = "";
let noticeTimer = null;
let heardAt = 0;

const link = new Link({ onState, onConnected, onShut });

function notify(text, ms = 4000) {
  clearTimeout(noticeTimer);
  $("notice").textContent = text || (isConnected ? "" : tr("Out of touch with the table. Trying again…"));
  if (text) noticeTimer = setTimeout(() => notify(""), ms);
}

function onConnected(isIt) {
  if (isIt === isConnected) return;
  isConnected = isIt;
  noteLookingAway();
  notify("");
  if (!isConnected && sheet?.node === $("dialog")) closeSheet(); // Only the table could close it.
  if (isConnected && state) drawDialog();
  drawReplaysButton();
}

function onShut(reason) {
  onConnected(true);
  const text = [[[reason, ""]]];
  onState({ gone: true, scene: { title: "Ciao Ciao", text, pad: "", buttons: [], side: [] } });
}

function onState(next) {
  const before = state;
  state = next;
  heardAt = performance.now();
  if (state.hasSeat && !before?.hasSeat) link.rememberSeat();
  // By name, as two people may share a phone.
  if (state.figure) keep("localStorage", `figure of ${state.name}`, state.figure);
  if (state.club) keep("sessionStorage", "table", state.club.table);
  if (state.club?.table) catchBack();
  link.isWatching = Boolean(state.club?.table) && !state.hasSeat;
  if (state.replays) offerReplays(state.replays);
  if (state.news && state.news !== before?.news) notify(state.news, 8000);
  if (state.isAsked && state.moment !== before?.moment) signalTurn();
  drawDialog();
  const isNewAnimation = state.film && state.film.id !== animationSeen && before?.table;
  animationSeen = state.film?.id ?? animationSeen;
  if (isNewAnimation) animate(state.film.shots);
  else if (!animationTimer || !state.film) animate([]);
}

function animate([step, ...rest]) {
  clearTimeout(animationTimer);
  animationTimer = step ? setTimeout(() => animate(rest), step.ms) : null;
  draw(step ?? state.scene);
}

function draw(shown) {
  scene = shown;
  const isAsked = Boolean(state.isAsked) && scene.buttons.length > 0;
  const isEnding = ["skip", "close"].includes(scene.pad);
  document.title = isAsked || state.club?.waiting ? `● ${tr("Your turn")}` : "Ciao Ciao";
  document.body.classList.toggle("front", scene.pad === "front");
  document.body.classList.toggle("listing", scene.pad === "front" && scene.buttons.length > 0);
  document.body.classList.toggle("asked", isAsked);
  document.body.classList.toggle("boardless", !scene.board);
  document.body.classList.toggle("ending", isEnding);
  document.body.classList.toggle("closing", scene.pad === "close");
  $("title").textContent = scene.title;
  drawHeading();
  document.body.classList.toggle("idle", !scene.pad && !scene.buttons.length);
  drawBoard();
  drawDie();
  drawButtons();
  for (const pad of ["name", "cup", "gone"]) $(`${pad}-pad`).hidden = scene.pad !== pad;
  if (state.mayReopen) $("gone-pad").hidden = true;
  $("replays-note").hidden = Boolean(state.club);
  drawReplaysButton();
  drawField();
  const isNewText = writeIfNew($("text"), [...scene.text, ...reactions()]);
  // In a turn, what is asked comes last.
  if (isNewText) $("text").scrollTop = scene.board && !isEnding ? $("text").scrollHeight : 0;
  if (state.rules) $("rule-list").replaceChildren(...state.rules.map((rule) => add($("rule-list"), "li", "", rule)));
}

// The table counts down, but its news stops while the phone is out of touch.
function drawHeading() {
  const unheard = isConnected ? 0 : Math.floor((performance.now() - heardAt) / 1000);
  const seconds = Math.max(0, state.secondsLeft - unheard);
  const limit = state.isAsked && scene.buttons.length > 0 && state.limit?.replace(state.secondsLeft, seconds);
  $("me").textContent = limit || state.prospects || [state.score, whoIAm()].filter(Boolean).join(" · ");
  $("clock").hidden = !state.limit;
  $("clock").textContent = seconds;
}

// News comes every second while a timer runs. It must not cost a reader their place.
function writeIfNew(parent, lines) {
  const written = JSON.stringify(lines);
  if (parent.dataset.written === written) return false;
  parent.dataset.written = written;
  writeLines(parent, lines);
  return true;
}

// Without a ladder to show them on, they join the text.
function reactions() {
  if (scene.board || !state.ending) return [];
  return state.said.flatMap((note, seat) => (note ? [[[`${state.table.players[seat].name}: ${note}`, "accent"]]] : []));
}

function drawField() {
  const drawn = scene.field ? scene.prompt : "";
  if (drawn === fieldDrawn) return;
  fieldDrawn = drawn;
  if (!scene.field) return;
  $("name-label").textContent = scene.field.label;
  $("name-button").textContent = scene.field.button;
  // Beside "I am Ana", the field is for someone who is not.
  $("name").value = scene.field.value || (scene.buttons.length ? "" : recall("localStorage", "name") ?? "");
}

// While the table answers, they are in its menu.
function drawReplaysButton() {
  $("replays-pad").hidden = !offeredReplays.length || (isConnected && !state.gone);
}

function whoIAm() {
  if (state.club && state.score) return ""; // Beside three buttons, there is no room for both.
  if (state.name) return tr("You are {name}", state);
  return scene.board && tr("You are watching");
}

function drawBoard() {
  $("board").hidden = !scene.board;
  if (!scene.board) return;
  const drawn = JSON.stringify([state.table, state.seat]);
  if (drawn !== tableDrawn) {
    tableDrawn = drawn;
    board = new Board($("board"), state.table, state.seat);
  }
  board[scene.pad === "skip" ? "show" : "move"](scene.board, { mover: scene.mover, claim: scene.claim, answered: state.answered, teetering: scene.teetering, notes: state.notes });
}

function drawDie() {
  isPeeking &&= scene.pad === "cup";
  $("said").hidden = !scene.said;
  $("said").textContent = scene.said ?? "";
  $("said").className = scene.said ? state.table.players[scene.mover].colour : "";
  // Beside a claim, the die comes once it matters.
  $("die").hidden = !scene.board || scene.mover === null || Boolean(scene.said && !scene.face && !scene.teetering.length);
  showDie($("die"), isPeeking ? state.roll : scene.face);
}

function drawButtons() {
  const isInCorner = (choice) => IN_THE_CORNER.includes(choice.id);
  // The corner stays through an animation. Leaving is in its menu, out of a thumb's way.
  drawChoices($("corner"), state.scene.prompt, state.scene.side.filter(isInCorner));
  drawChoices($("side"), scene.prompt, scene.side.filter((choice) => !isInCorner(choice) && choice.id !== "leave"));
  if (drawChoices($("buttons"), scene.prompt, scene.buttons)) {
    isPeeking = false;
    drawDie();
    holdButtons();
  }
}

function drawDialog() {
  const { dialog } = state;
  if (!dialog) {
    dialogDrawn = "";
    if (sheet?.node === $("dialog")) closeSheet();
    return;
  }
  $("dialog-title").textContent = dialog.title;
  if ($("copy").textContent !== dialog.copy) $("copy").textContent = dialog.copy;
  $("copy").hidden = !dialog.copy;
  $("copy-button").hidden = !dialog.copy || !navigator.clipboard; // Plain HTTP has none.
  $("copy-hint").hidden = !dialog.copy || Boolean(navigator.clipboard);
  writeIfNew($("dialog-text"), dialog.text);
  drawChoices($("dialog-buttons"), dialog.prompt, [...dialog.buttons, ...dialog.side]);
  if (dialog.prompt === dialogDrawn && sheet) return;
  dialogDrawn = dialog.prompt;
  openSheet($("dialog"), () => choose($("dialog-buttons").lastChild, dialog.prompt, dialog.wayOut));
  hold($("dialog-buttons"));
}

function peek(isOn) {
  isPeeking = isOn;
  if (isOn) notePeek();
  if (scene) drawDie();
}

function comeBack() {
  noteLookingAway();
  peek(false);
  if (!document.hidden) link.hurry();
}

function sendName(event) {
  event.preventDefault();
  const text = $("name").value;
  const figure = recall("localStorage", `figure of ${text.trim()}`) ?? "";
  keep("localStorage", "name", text);
  choose($("name-button"), scene.prompt, scene.field.id, { text, figure });
}

// A keyboard or a screen reader cannot hold the cup, so it gets a moment.
function peekForAMoment(event) {
  if (event.detail) return;
  peek(true);
  notify(tr("You rolled {roll}.", state), PEEK_MS);
  setTimeout(() => peek(false), PEEK_MS);
}

function backToGames() {
  if (state?.club?.table) link.choose(state.scene.prompt, "games");
}

async function copyText() {
  await navigator.clipboard.writeText($("copy").textContent);
  notify(tr("Copied!"));
}

function keepLanguage() {
  history.replaceState(history.state, "", `${IN_LANGUAGE}${location.hash}`);
}

function start() {
  $("too-old").remove();
  setUpDevice();
  setUpSheets(backToGames);
  setUpChoices();
  $("name-pad").onsubmit = sendName;
  $("cup-pad").onpointerdown = () => peek(true);
  $("cup-pad").onpointerup = $("cup-pad").onpointerleave = $("cup-pad").onpointercancel = () => peek(false);
  $("cup-pad").oncontextmenu = (event) => event.preventDefault();
  $("cup-pad").onclick = peekForAMoment;
  $("gone-pad").onclick = () => location.reload();
  $("copy-button").onclick = copyText;
  $("replays-pad").onclick = () => openSheet($("replays"));
  addEventListener("hashchange", () => location.reload());
  addEventListener("blur", () => peek(false));
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  addEventListener("online", comeBack);
  addEventListener("offline", () => onConnected(false));
  document.addEventListener("visibilitychange", comeBack);
  setInterval(() => scene && !isConnected && drawHeading(), 250);
  addEventListener("popstate", keepLanguage);
  keepLanguage();
  link.run();
}

// The newest things that the page needs. An older browser is left with the words in "too-old".
if (document.body.replaceChildren && window.AbortController && CSS.supports("inset", "0")) start();
