// The evening's replays. Each is fetched as soon as it is offered, so that it outlasts the table.
// A club keeps its games, so there none is fetched unasked.

let offeredReplays = [];
let isFetchingReplays = false;
const keptReplays = new Map();

function replayAddress(game) {
  return `replay${IN_LANGUAGE}&ticket=${link.ticket}&game=${encodeURIComponent(game)}`;
}

function offerReplays(replays) {
  const isSame = JSON.stringify(replays) === JSON.stringify(offeredReplays);
  offeredReplays = replays;
  for (const [game, address] of keptReplays) {
    if (replays.some((replay) => replay.game === game)) continue;
    URL.revokeObjectURL(address);
    keptReplays.delete(game);
  }
  if (!isSame) drawReplays();
  if (!isFetchingReplays && !state.club) fetchReplays();
}

async function fetchReplay(game) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 30000);
  try {
    const response = await fetch(replayAddress(game), { signal: stop.signal });
    if (response.ok) keptReplays.set(game, URL.createObjectURL(await response.blob()));
  } catch {
    // The next news tries again.
  }
  clearTimeout(timer);
}

async function fetchReplays() {
  isFetchingReplays = true;
  const tried = new Set();
  const next = () => offeredReplays.find(({ game }) => !keptReplays.has(game) && !tried.has(game));
  for (let replay = next(); replay; replay = next()) {
    tried.add(replay.game);
    await fetchReplay(replay.game);
  }
  isFetchingReplays = false;
}

// `purpose` is "replay", "download" or "log". The link is aimed when it is tapped, by then at the kept copy.
function addReplayLink(parent, purpose, { game, file }) {
  const node = add(parent, "a", "button");
  const aim = () => (node.href = purpose === "log" ? `${replayAddress(game)}&log` : keptReplays.get(game) ?? replayAddress(game));
  aim();
  node.addEventListener("pointerdown", aim);
  node.addEventListener("click", aim);
  if (purpose === "replay") return Object.assign(node, { target: "_blank" });
  if (!isSecureContext) node.addEventListener("click", () => notify(tr("If the browser warns that the download is not secure, tap Keep."), 10000));
  return Object.assign(node, { download: purpose === "log" ? "" : file });
}

function drawReplays() {
  $("replay-list").replaceChildren();
  for (const replay of offeredReplays) {
    const row = add($("replay-list"), "li");
    add(row, "p", "bold", replay.result);
    add(row, "p", "dim", replay.players);
    addReplayLink(row, "replay", replay).textContent = tr("Watch");
    addReplayLink(row, "download", replay).textContent = tr("Keep");
  }
}
