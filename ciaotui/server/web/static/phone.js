// The phone's page. The table says what to show and what may be done; this only draws it.

const READING_MS = 350; // A tap this soon after the buttons changed was meant for the old ones.
const PEEK_MS = 1500;
const IN_THE_CORNER = ["hint", "react", "menu"];

let state = null;
let scene = null;
let board = null;
let tableDrawn = "";
let pressedAt = 0;
let isSending = false;
let isPeeking = false;
let isConnected = true;
let animationSeen = null;
let animationTimer = null;
let dialogDrawn = "";
let noticeTimer = null;
let speaker = null;

const heldSince = new Map();
const holdTimers = new Map();
const link = new Link({ onState, onConnected, onShut });

function notify(text, ms = 4000) {
  clearTimeout(noticeTimer);
  $("notice").textContent = isConnected ? text : tr("Out of touch with the table. Trying again…");
  if (text && isConnected) noticeTimer = setTimeout(() => notify(""), ms);
}

function onConnected(isIt) {
  if (isIt === isConnected) return;
  isConnected = isIt;
  notify("");
}

function onShut(reason) {
  onConnected(true);
  const text = [[[reason, ""]], [[tr("Scan the code on the host's screen again."), "dim"]]];
  onState({ gone: true, scene: { title: "Ciao Ciao", text, pad: "gone", buttons: [], side: [] } });
}

function onState(next) {
  const before = state;
  state = next;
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

function signalTurn() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(120);
  if (!speaker || !$("sound").checked) return;
  const tone = new OscillatorNode(speaker, { frequency: 660 });
  tone.connect(new GainNode(speaker, { gain: 0.08 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.12);
}

function draw(shown) {
  scene = shown;
  const isAsked = Boolean(state.isAsked) && scene.buttons.length > 0;
  const isEnding = ["skip", "close"].includes(scene.pad);
  document.title = isAsked ? `● ${scene.title}` : "Ciao Ciao";
  document.body.classList.toggle("asked", isAsked);
  document.body.classList.toggle("boardless", !scene.board);
  document.body.classList.toggle("ending", isEnding);
  document.body.classList.toggle("closing", scene.pad === "close");
  $("title").textContent = scene.title;
  $("me").textContent = state.limit || [state.score, whoIAm()].filter(Boolean).join(" · ");
  document.body.classList.toggle("idle", !scene.pad && !scene.buttons.length);
  writeLines($("text"), scene.text);
  drawBoard();
  drawDie();
  drawButtons();
  for (const pad of ["name", "cup", "gone"]) $(`${pad}-pad`).hidden = scene.pad !== pad;
  $("gone-pad").hidden ||= Boolean(state.mayReopen);
  $("name-label").textContent = scene.field?.label ?? "";
  $("name-button").textContent = scene.field?.button ?? "";
  if (scene.board && !isEnding) $("text").scrollTop = $("text").scrollHeight; // What is asked comes last.
  if (state.rules) $("rules").replaceChildren(...state.rules.map((rule) => add($("rules"), "li", "", rule)));
}

function whoIAm() {
  const me = state.table?.players[state.seat];
  if (me) return tr("You are {name}", me);
  return scene.board && tr("You are watching");
}

function drawBoard() {
  $("board").hidden = !scene.board;
  if (!scene.board) {
    // Without a ladder to show them on, reactions join the text.
    const said = (state.said ?? []).map((note, seat) => note && `${state.table.players[seat].name}: ${note}`);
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

function addButton(parent, prompt, choice) {
  if (choice.shows === "replay" || choice.shows === "download") return addLink(parent, choice);
  const node = add(parent, "button", choice.style);
  node.onclick = (event) => press(prompt, choice, event);
  return node;
}

function addLink(parent, choice) {
  const node = add(parent, "a", "button");
  node.href = `replay?ticket=${link.ticket}`;
  if (choice.shows === "download") Object.assign(node, { href: `${node.href}&keep`, download: "" });
  else Object.assign(node, { target: "_blank", rel: "noopener" });
  return node;
}

// Nodes are kept while their choices are, so that none goes from under a finger.
function drawChoices(parent, prompt, choices) {
  const drawn = JSON.stringify([prompt, link.ticket, choices.map((choice) => choice.id)]);
  const isNew = parent.dataset.drawn !== drawn;
  if (isNew) {
    parent.dataset.drawn = drawn;
    parent.replaceChildren();
    for (const choice of choices) addButton(parent, prompt, choice);
  }
  choices.forEach(({ label, detail }, index) => {
    const node = parent.children[index];
    if (node.textContent === label + detail) return;
    node.replaceChildren();
    add(node, "b", "", label);
    add(node, "small", "", detail);
  });
  return isNew;
}

function drawButtons() {
  const isInCorner = (choice) => IN_THE_CORNER.includes(choice.id);
  // The corner stays through an animation. Leaving is in its menu, out of a thumb's way.
  drawChoices($("corner"), null, state.scene.side.filter(isInCorner));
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
    $("dialog").close();
    return;
  }
  $("dialog-title").textContent = dialog.title;
  if ($("copy").textContent !== dialog.copy) $("copy").textContent = dialog.copy;
  $("copy").hidden = $("copy-hint").hidden = !dialog.copy;
  writeLines($("dialog-text"), dialog.text);
  drawChoices($("dialog-buttons"), dialog.prompt, [...dialog.buttons, ...dialog.side]);
  if (dialog.prompt === dialogDrawn) return;
  dialogDrawn = dialog.prompt;
  if (!$("dialog").open) $("dialog").showModal();
  hold($("dialog-buttons"));
  if (dialog.prompt === "share") navigator.share?.({ text: dialog.copy }).catch(() => {});
}

function hold(parent) {
  const disable = (isIt) => {
    parent.classList.toggle("held", isIt);
    for (const node of parent.querySelectorAll("button")) node.disabled = isIt;
  };
  heldSince.set(parent, performance.now());
  disable(true);
  clearTimeout(holdTimers.get(parent));
  holdTimers.set(parent, setTimeout(() => disable(false), READING_MS));
}

function holdButtons() {
  hold($("buttons"));
  hold($("side"));
}

function press(prompt, choice, event) {
  const since = heldSince.get(event.currentTarget.parentNode) ?? 0;
  if (event.detail && pressedAt < since) return; // The finger came down on the buttons before these.
  choose(prompt ?? state.scene.prompt, choice.id);
}

async function choose(prompt, choice, text = "") {
  if (isSending) return;
  isSending = true;
  if (state.seat === null) link.keepCode();
  const answer = await link.choose(prompt, choice, text);
  isSending = false;
  if (answer.status === 0 || answer.status === 410) {
    notify(tr("That did not reach the table. Try again."));
    link.hurry();
  } else if (answer.refusal) {
    notify(answer.refusal);
  } else {
    notify("");
    holdButtons();
    if (answer.shows === "rules") $("help").showModal();
  }
}

function peek(isOn) {
  isPeeking = isOn;
  if (scene) drawDie();
}

function comeBack() {
  peek(false);
  if (!document.hidden) link.hurry();
}

$("name").value = recall("localStorage", "name") ?? "";
$("name-pad").onsubmit = (event) => {
  event.preventDefault();
  keep("localStorage", "name", $("name").value);
  choose(scene.prompt, scene.field.id, $("name").value);
};
$("cup-pad").onpointerdown = () => peek(true);
$("cup-pad").onpointerup = $("cup-pad").onpointerleave = $("cup-pad").onpointercancel = () => peek(false);
$("cup-pad").oncontextmenu = (event) => event.preventDefault();
$("cup-pad").onclick = (event) => {
  if (event.detail) return; // A keyboard or a screen reader cannot hold, so it gets a moment.
  peek(true);
  notify(tr("You rolled {roll}.", state), PEEK_MS);
  setTimeout(() => peek(false), PEEK_MS);
};
$("dialog").oncancel = (event) => {
  event.preventDefault();
  choose(state.dialog.prompt, state.dialog.wayOut);
};
$("gone-pad").onclick = () => location.reload();
for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = holdButtons;
addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("click", () => (speaker ??= window.AudioContext && new AudioContext()), true);
addEventListener("hashchange", () => location.reload());
addEventListener("blur", () => peek(false));
addEventListener("pageshow", (event) => event.persisted && comeBack());
addEventListener("online", comeBack);
addEventListener("offline", () => onConnected(false));
document.addEventListener("visibilitychange", comeBack);
link.run();
