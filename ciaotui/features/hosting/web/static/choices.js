// Buttons, and the taps on them. A tap belongs to the prompt that it was made on.

const READING_MS = 350; // A tap this soon after the buttons changed was meant for the old ones.

let pressedAt = 0;
const heldSince = new Map();
const holdTimers = new Map();

function addChoice(parent, prompt, choice) {
  if (["replay", "download", "log"].includes(choice.shows)) {
    addReplayLink(parent, choice.shows, offeredReplays[0]);
    return;
  }
  add(parent, "button", choice.style).onclick = (event) => press(prompt, choice, event);
}

// Nodes are kept while their choices are, so that none goes from under a finger.
function drawChoices(parent, prompt, choices) {
  const allLast = choices.every((choice) => choice.lasts);
  const drawn = JSON.stringify([allLast || prompt, choices.map(({ id, style, shares }) => [id, style, shares])]);
  const isNew = parent.dataset.drawn !== drawn;
  if (isNew) {
    parent.dataset.drawn = drawn;
    parent.replaceChildren();
    for (const choice of choices) addChoice(parent, prompt, choice);
  }
  choices.forEach(({ label, detail, figure, heading }, index) => {
    const node = parent.children[index];
    node.dataset.heading = heading;
    if (node.textContent === label + detail) return;
    node.replaceChildren();
    if (figure) add(node, "span", "figure").append(figureOf(figure, state.table.paints));
    add(node, "b", "", label);
    add(node, "small", "", detail);
  });
  return isNew;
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
  const button = event.currentTarget;
  const send = () => choose(button, prompt, choice.id, { since_peek: secondsSincePeek() });
  // The share sheet opens only straight from a tap. Where it cannot, the table shows the text.
  if (choice.shares && navigator.share) navigator.share({ text: choice.shares }).catch(({ name }) => name === "AbortError" || send());
  else send();
}

// While `button` is pending, those beside it wait. The next prompt's are new, and so do not.
async function choose(button, prompt, choice, details = {}) {
  if (button.parentNode.querySelector(".pending")) return;
  button.classList.add("pending");
  notify("");
  const answer = await link.choose(prompt, choice, details);
  const isStillShown = button.isConnected && button.classList.contains("pending");
  if (isStillShown) button.classList.remove("pending");
  if (answer.status === 0 || answer.status === 410) {
    notify(tr("That did not reach the table. Try again."));
    link.hurry();
  } else if (answer.refusal) {
    notify(answer.refusal);
  } else if (answer.speaks) {
    history.replaceState(null, "", `?lang=${answer.speaks}${location.hash}`);
    location.reload();
  } else {
    if (isStillShown) hold(button.parentNode);
    if (answer.shows) openSheet($(answer.shows));
  }
}

function setUpChoices() {
  addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
}
