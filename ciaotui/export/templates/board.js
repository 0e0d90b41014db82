// Draws the board, the die and styled text. Users' words only ever become text nodes.

const $ = (id) => document.getElementById(id);

// Write the sentence out in double quotes, which is how it is found for the catalogue.
function tr(message, values = {}) {
  return (CATALOGUE[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function add(parent, tag, classes = "", text = "") {
  const node = document.createElement(tag);
  node.className = classes;
  node.textContent = text;
  return parent.appendChild(node);
}

function writeLines(parent, lines) {
  parent.replaceChildren();
  for (const spans of lines) {
    const row = add(parent, "p");
    for (const [text, style] of spans) {
      if (style) add(row, "bdi", style, text);
      else row.append(text);
    }
  }
}

function showDie(die, face) {
  die.textContent = face ?? "?";
  die.classList.toggle("open", Boolean(face));
  die.setAttribute("aria-label", face ? tr("The die shows {face}", { face }) : tr("The die is covered"));
}

// `rows` has a mark for each pixel, and `paints` the colour of each mark.
function figureOf(rows, paints) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  svg.setAttribute("aria-hidden", "true");
  for (const [mark, paint] of Object.entries(paints)) {
    const pixels = rows.flatMap((row, y) => [...row].map((each, x) => (each === mark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    if (!pixels) continue;
    const path = svg.appendChild(make("path"));
    path.setAttribute("d", pixels);
    path.setAttribute("fill", paint);
  }
  return svg;
}

// Where a name must be cut, the start that it shares with another's goes first.
function splitName(player, players) {
  const letters = [...player.name];
  let shared = 0;
  for (const other of players.filter((each) => each !== player)) {
    const others = [...other.name];
    const differs = letters.findIndex((letter, at) => letter !== others[at]);
    shared = Math.max(shared, differs < 0 ? letters.length - 1 : differs);
  }
  if (shared < 4) return ["", player.name];
  return [letters.slice(0, shared).join(""), letters.slice(shared).join("")];
}

class Board {
  constructor(root, { players, ladder, goal, paints }) {
    this.paints = paints;
    this.players = players;
    this.ladder = ladder;
    this.goal = goal;
    root.replaceChildren();
    root.className = players.length > 3 ? "board crowded" : "board";
    root.style.setProperty("--rungs", ladder);
    this.ravine = add(root, "div", "ravine");
    this.ravine.setAttribute("role", "img");
    const numbers = add(this.ravine, "div", "rung-numbers");
    for (let rung = 1; rung < ladder; rung++) {
      if (ladder <= 12 || rung % 2 === 0) add(numbers, "span", "", rung).style.setProperty("--rung", rung);
    }
    this.lanes = players.map((player) => this.addLane(player));
    this.lanes[players.length - 1].lane.classList.add("last");
    this.jungle = add(this.ravine, "div", "jungle");
    this.steps = add(root, "ol", "steps");
    this.steps.setAttribute("aria-label", tr("The scoreboard's steps"));
    this.points = add(root, "p", "points");
  }

  addLane(player) {
    const lane = add(this.ravine, "div", `lane ${player.colour}`);
    const who = add(lane, "div", "who");
    const name = add(who, "bdi");
    const [shared, own] = splitName(player, this.players);
    if (shared) add(name, "span", "shared", shared);
    add(name, "span", "", own);
    const track = add(lane, "div", "track");
    return {
      lane,
      track,
      reserve: add(who, "span", "reserve"),
      ring: add(track, "span", "ring"),
      pawn: add(track, "span", "pawn figure"),
      bubble: add(track, "span", "bubble"),
      home: add(lane, "div", "home"),
    };
  }

  addPawn(parent, seat, pose = "stand") {
    const pawn = add(parent, "span", `pawn figure ${this.players[seat].colour}`);
    this.pose(pawn, seat, pose);
    return pawn;
  }

  pose(pawn, seat, pose) {
    if (pawn.dataset.pose === pose) return;
    pawn.dataset.pose = pose;
    pawn.replaceChildren(figureOf(this.players[seat].poses[pose], this.paints));
  }

  // `scene` has the mover, the claim, who has answered, who teeters, and a few words for each seat.
  show(board, { mover, claim, answered = [], teetering = [], notes = [] }) {
    board.seats.forEach((own, seat) => {
      const { lane, reserve, ring, pawn, bubble, home } = this.lanes[seat];
      lane.classList.toggle("moves", seat === mover);
      lane.classList.toggle("answered", answered.includes(seat));
      reserve.textContent = "●".repeat(own.reserve);
      this.pose(pawn, seat, teetering.includes(seat) ? "teeter" : "stand");
      pawn.hidden = own.rung === null;
      pawn.style.setProperty("--rung", own.rung ?? 0);
      ring.hidden = !claim || seat !== mover;
      ring.textContent = claim ?? "";
      ring.style.setProperty("--rung", Math.min(this.ladder, own.rung + (claim ?? 0)));
      bubble.hidden = !notes[seat];
      bubble.textContent = notes[seat] ?? "";
      bubble.classList.toggle("left", own.rung > this.ladder / 2);
      home.replaceChildren();
      for (let count = 0; count < this.goal; count++) {
        if (count < own.across) this.addPawn(home, seat);
        else add(home, "span", "pawn empty");
      }
    });
    this.showJungle(board);
    this.showScores(board);
    this.ravine.setAttribute("aria-label", this.inWords(board));
    this.shown = board;
  }

  showJungle(board) {
    this.jungle.replaceChildren();
    board.seats.forEach((own, seat) => {
      if (!own.fallen) return;
      const heap = add(this.jungle, "span", "heap");
      this.addPawn(heap, seat, "fall");
      add(heap, "b", "", `×${own.fallen}`);
    });
  }

  showScores(board) {
    this.steps.replaceChildren();
    for (let step = 1; step <= Math.max(8, board.steps.length); step++) {
      const player = this.players[board.steps[step - 1]];
      add(this.steps, "li", player ? `taken ${player.colour}` : "", `${step}${player?.letter ?? ""}`);
    }
    this.points.replaceChildren();
    add(this.points, "span", "dim", tr("Points"));
    board.seats.forEach((own, seat) => {
      const pair = add(this.points, "span");
      this.addPawn(pair, seat);
      pair.append(` ${own.score}`);
    });
  }

  inWords(board) {
    const told = board.seats.map((own, seat) => {
      const values = { ...own, name: this.players[seat].name, ladder: this.ladder };
      if (own.rung === null) return tr("{name}: no pawn to move, {across} across.", values);
      return tr("{name}: rung {rung} of {ladder}, {across} across.", values);
    });
    return told.join(" ");
  }

  // Like `show`, for the board of the very next turn: pawns walk, cross and fall.
  move(board, scene) {
    const before = this.shown;
    this.show(board, scene);
    if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const at = (rung) => `${(100 * rung) / this.ladder}%`;
    board.seats.forEach((own, seat) => {
      const was = before.seats[seat];
      const { track, pawn } = this.lanes[seat];
      if (was.rung === null) return;
      if (own.across > was.across || own.fallen > was.fallen) {
        const leaving = this.addPawn(track, seat);
        const fall = { left: at(was.rung), translate: "0 9rem", rotate: "300deg" };
        const end = own.across > was.across ? { left: "104%" } : fall;
        leaving.animate([{ left: at(was.rung) }, end], { duration: 600, easing: "ease-in" }).onfinish = () => leaving.remove();
        pawn.animate([{ opacity: 0 }, { opacity: 0, offset: 0.7 }, { opacity: 1 }], 800);
      } else if (own.rung > was.rung) {
        pawn.animate([{ left: at(was.rung) }, { left: at(own.rung) }], { duration: 450, easing: "ease-out" });
        const hops = own.rung - was.rung;
        pawn.animate({ transform: ["none", "translateY(-25%)", "none"] }, { duration: 450 / hops, iterations: hops });
      }
    });
  }
}
