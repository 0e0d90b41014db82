// The phone's page. The table says what to show and what may be done; this only draws it.

const GLANCE_MS = 350; // A tap this soon after the buttons changed was meant for the old ones.
const PEEK_MS = 1500;

let state = null;
let scene = null;
let board = null;
let tableDrawn = "";
let buttonsDrawn = "";
let buttonsSince = 0;
let holdTimer = null;
let pressedAt = 0;
let isSending = false;
let isPeeking = false;
let isInTouch = true;
let filmSeen = null;
let filmTimer = null;
let skippedGame = null;
let noticeTimer = null;
let speaker = null;

const link = new Link({ onState, onTouch, onShut });

function notify(text, ms = 4000) {
  clearTimeout(noticeTimer);
  $("notice").textContent = isInTouch ? text : "Out of touch with the table. Trying again…";
  if (text && isInTouch) noticeTimer = setTimeout(() => notify(""), ms);
}

function onTouch(isIt) {
  if (isIt === isInTouch) return;
  isInTouch = isIt;
  notify("");
}

function onShut(reason) {
  onTouch(true);
  const text = [[[reason, ""]], [["Scan the code on the host's screen again.", "dim"]]];
  onState({ gone: true, scene: { title: "Ciao Ciao", text, pad: "gone", buttons: [] } });
}

function onState(next) {
  const before = state;
  state = next;
  if (state.news && state.news !== before?.news) notify(state.news, 8000);
  if (state.isAsked && commandsOf(state.scene) !== commandsOf(before?.scene)) signalTurn();
  const isNewFilm = state.film && state.film.id !== filmSeen && before?.table;
  filmSeen = state.film?.id ?? filmSeen;
  if (isNewFilm) runFilm(state.film.shots);
  else if (!filmTimer || !state.film) runFilm([]);
}

function runFilm([shot, ...rest]) {
  clearTimeout(filmTimer);
  filmTimer = shot ? setTimeout(() => runFilm(rest), shot.ms) : null;
  const hasSkipped = state.ending && state.ending.game === skippedGame;
  draw(shot ?? (hasSkipped ? state.ending.close : state.scene));
}

function signalTurn() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(120);
  if (!speaker || !$("sound").checked) return;
  const tone = new OscillatorNode(speaker, { frequency: 660 });
  tone.connect(new GainNode(speaker, { gain: 0.08 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.12);
}

function commandsOf(shown) {
  return JSON.stringify([shown?.pad, ...(shown?.buttons ?? []).map((button) => button.command)]);
}

function draw(shown) {
  scene = shown;
  const me = state.table?.players[state.seat];
  const isAsked = Boolean(state.isAsked) && scene.buttons.length > 0;
  const isEnding = ["skip", "close"].includes(scene.pad);
  document.title = isAsked ? `● ${scene.title}` : "Ciao Ciao";
  document.body.classList.toggle("asked", isAsked);
  document.body.classList.toggle("boardless", !scene.board);
  document.body.classList.toggle("ending", isEnding);
  $("title").textContent = scene.title;
  $("me").textContent = state.limit || [state.score, me ? `You are ${me.name}` : scene.board && "You are watching"].filter(Boolean).join(" · ");
  document.body.classList.toggle("idle", !scene.pad && !scene.buttons.length);
  writeLines($("text"), scene.text);
  drawBoard();
  drawDie();
  drawButtons();
  for (const pad of ["name", "cup", "close", "gone"]) $(`${pad}-pad`).hidden = scene.pad !== pad;
  $("gone-pad").hidden ||= Boolean(state.mayReopen);
  $("ending-pad").hidden = !isEnding;
  $("skip").hidden = scene.pad !== "skip";
  $("share").hidden = scene.pad !== "close";
  $("replay").href = `replay?ticket=${link.ticket}`;
  $("keep").href = `replay?ticket=${link.ticket}&keep`;
  $("open-reactions").hidden = $("way-back").hidden = !me;
  if (scene.board && !isEnding) $("text").scrollTop = $("text").scrollHeight; // What is asked comes last.
  if (state.rules) $("rules").replaceChildren(...state.rules.map((rule) => add($("rules"), "li", "", rule)));
}

function drawBoard() {
  $("board").hidden = !scene.board;
  if (!scene.board) {
    // Without a ladder to show them on, reactions join the text.
    const said = (state.notes ?? []).map((note, seat) => state.reactions.includes(note) && `${state.table.players[seat].name}: ${note}`);
    if (state.ending) said.filter(Boolean).forEach((text) => add($("text"), "p", "accent", text));
    return;
  }
  if (JSON.stringify(state.table) !== tableDrawn) {
    tableDrawn = JSON.stringify(state.table);
    board = new Board($("board"), state.table);
  }
  board[scene.pad === "skip" ? "show" : "move"](scene.board, { mover: scene.mover, claim: scene.claim, answered: state.answered, notes: state.notes });
}

function drawDie() {
  isPeeking &&= scene.pad === "cup";
  $("die").hidden = !scene.board || scene.mover === null;
  showDie($("die"), isPeeking ? state.roll : scene.face);
}

function drawButtons() {
  if (commandsOf(scene) !== buttonsDrawn) {
    buttonsDrawn = commandsOf(scene);
    isPeeking = false;
    drawDie();
    if (!$("yes").hidden) $("question").close();
    $("buttons").replaceChildren();
    for (const button of scene.buttons) add($("buttons"), "button", button.style).onclick = (event) => press(button, event);
    holdButtons();
  }
  scene.buttons.forEach(({ label, detail }, index) => {
    const node = $("buttons").children[index];
    if (node.textContent === label + detail) return;
    node.replaceChildren();
    add(node, "b", "", label);
    add(node, "small", "", detail);
  });
}

function holdButtons() {
  const disable = (isIt) => {
    $("pad").classList.toggle("held", isIt);
    for (const node of $("buttons").children) node.disabled = isIt;
  };
  buttonsSince = performance.now();
  disable(true);
  clearTimeout(holdTimer);
  holdTimer = setTimeout(() => disable(false), GLANCE_MS);
}

function press(button, event) {
  if (event.detail && pressedAt < buttonsSince) return; // The finger came down on the buttons before these.
  if (button.confirm) ask(button.confirm, () => send(button.command));
  else send(button.command);
}

async function send(command) {
  if (isSending) return;
  isSending = true;
  if (["Sit", "AskForSeat"].includes(command.type)) link.keepCode();
  const answer = await link.send(command);
  isSending = false;
  if (answer.status === 0 || answer.status === 410) {
    notify("That did not reach the table. Try again.");
    link.hurry();
  } else if (answer.refusal) {
    notify(answer.refusal);
  } else {
    notify("");
    holdButtons();
  }
}

function ask(text, onYes) {
  const askedAt = performance.now();
  $("question-text").textContent = text;
  $("copy-hint").hidden = true;
  $("yes").hidden = !onYes;
  $("no").textContent = onYes ? "No" : "Close";
  $("yes").onclick = (event) => (performance.now() < askedAt + GLANCE_MS ? event.preventDefault() : onYes());
  $("question").showModal();
}

function peek(isOn) {
  isPeeking = isOn;
  if (scene) drawDie();
}

function openReactions() {
  $("reaction-buttons").replaceChildren();
  state.reactions.forEach((text, reaction) => {
    add($("reaction-buttons"), "button", "", text).onclick = async () => {
      notify((await link.send({ type: "React", seat: state.seat, reaction })).refusal ?? "");
    };
  });
  $("reactions").showModal();
}

function share() {
  ask(state.ending.share);
  $("copy-hint").hidden = false;
  navigator.share?.({ text: state.ending.share }).catch(() => {});
}

function comeBack() {
  peek(false);
  if (!document.hidden) link.hurry();
}

$("name").value = recall("localStorage", "name") ?? "";
$("name-pad").onsubmit = (event) => {
  event.preventDefault();
  keep("localStorage", "name", $("name").value);
  send({ type: "Sit", name: $("name").value });
};
$("cup-pad").onpointerdown = () => peek(true);
$("cup-pad").onpointerup = $("cup-pad").onpointerleave = $("cup-pad").onpointercancel = () => peek(false);
$("cup-pad").oncontextmenu = (event) => event.preventDefault();
$("cup-pad").onclick = (event) => {
  if (event.detail) return; // A keyboard or a screen reader cannot hold, so it gets a moment.
  peek(true);
  notify(`You rolled ${state.roll}.`, PEEK_MS);
  setTimeout(() => peek(false), PEEK_MS);
};
$("open-menu").onclick = () => $("menu").showModal();
$("open-reactions").onclick = openReactions;
$("way-back").onclick = () => ask(`Keep this link to yourself. It opens your seat anywhere:\n${location.origin}${location.pathname}#${link.code}`);
$("skip").onclick = () => {
  skippedGame = state.ending.game;
  runFilm([]);
};
$("share").onclick = share;
$("fingerprint").onclick = () => ask(state.ending.fingerprint);
$("gone-pad").onclick = () => location.reload();
for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = holdButtons;
addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("click", () => (speaker ??= window.AudioContext && new AudioContext()), true);
addEventListener("hashchange", () => location.reload());
addEventListener("blur", () => peek(false));
addEventListener("pageshow", (event) => event.persisted && comeBack());
addEventListener("online", comeBack);
addEventListener("offline", () => onTouch(false));
document.addEventListener("visibilitychange", comeBack);
link.run();
