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
  // `ownSeat` is that of whoever looks at it, if they play.
  constructor(root, { players, ladder, goal, paints }, ownSeat = null) {
    this.paints = paints;
    this.players = players;
    this.ladder = ladder;
    this.goal = goal;
    root.replaceChildren();
    root.className = "board";
    this.ravine = add(root, "div", "ravine");
    this.ravine.setAttribute("role", "img");
    add(this.ravine, "div", "rope");
    this.deck = add(this.ravine, "div", "deck");
    this.jungle = add(this.ravine, "div", "jungle");
    this.bubbles = add(this.ravine, "div", "bubbles");
    this.pawns = players.map((_, seat) => this.addPawn(this.ravine, seat));
    this.shirts = players.map((player) => add(this.ravine, "span", `shirt ${player.colour}`, player.letter));
    if (ownSeat !== null) {
      this.shirts[ownSeat].classList.add("own");
      this.shirts[ownSeat].textContent = tr("You");
    }
    this.standings = add(root, "div", "standings");
    this.steps = add(root, "ol", "steps");
    this.steps.setAttribute("aria-label", tr("The scoreboard's steps"));
  }

  // From 0 at the near bank's edge to 1 at the far one's.
  along(rung) {
    if (rung === 0) return -0.07;
    return rung === this.ladder ? 1.07 : (rung - 0.5) / (this.ladder - 1);
  }

  addPawn(parent, seat, pose = "stand") {
    const pawn = add(parent, "span", `pawn ${this.players[seat].colour}`);
    this.pose(pawn, seat, pose);
    return pawn;
  }

  pose(pawn, seat, pose) {
    if (pawn.dataset.pose === pose) return;
    pawn.dataset.pose = pose;
    pawn.replaceChildren(figureOf(this.players[seat].poses[pose], this.paints));
  }

  // `scene` has the mover, the claim, who has answered, who teeters, and a few words for each seat.
  show(board, scene) {
    this.showDeck(board, scene);
    this.showPawns(board, scene);
    this.showJungle(board);
    this.showScores(board, scene);
    this.bubbles.replaceChildren();
    scene.notes?.forEach((note, seat) => note && add(this.bubbles, "span", "bubble", `${this.players[seat].name}: ${note}`));
    this.ravine.setAttribute("aria-label", this.inWords(board));
    this.shown = board;
  }

  showDeck(board, { mover, claim }) {
    const landing = claim && Math.min(this.ladder, board.seats[mover].rung + claim);
    this.deck.replaceChildren();
    for (let rung = 1; rung <= this.ladder; rung++) {
      const isNumbered = this.ladder <= 12 || rung % 5 === 0 || rung === this.ladder;
      add(this.deck, "span", rung === landing ? `lit ${this.players[mover].colour}` : "", isNumbered ? rung : "");
    }
  }

  // Those on one rung stand on each other, with the mover on top.
  showPawns(board, { mover, teetering = [] }) {
    const seats = [...board.seats.keys()].sort((one, other) => (one === mover) - (other === mover));
    for (const seat of seats) {
      const { rung } = board.seats[seat];
      const company = seats.filter((other) => board.seats[other].rung === rung);
      this.pose(this.pawns[seat], seat, teetering.includes(seat) ? "teeter" : "stand");
      this.ravine.append(this.pawns[seat]);
      for (const node of [this.pawns[seat], this.shirts[seat]]) {
        node.hidden = rung === null;
        node.style.setProperty("--along", this.along(rung ?? 0));
        node.style.setProperty("--level", company.indexOf(seat));
        node.style.setProperty("--rise", `max(.7rem, min(1.9rem, (var(--sky-height) - 2.2rem) / ${Math.max(1, company.length - 1)}))`);
      }
    }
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

  showScores(board, { mover, answered = [] }) {
    this.standings.replaceChildren();
    board.seats.forEach((own, seat) => {
      const { colour, letter } = this.players[seat];
      const row = add(this.standings, "div", `standing ${colour}`);
      row.classList.toggle("moves", seat === mover);
      row.classList.toggle("answered", answered.includes(seat));
      add(row, "span", "shirt", letter);
      const [shared, rest] = splitName(this.players[seat], this.players);
      const name = add(row, "bdi");
      if (shared) add(name, "span", "shared", shared);
      add(name, "span", "", rest);
      add(row, "span", "", `●${own.left}`);
      add(row, "span", "accent", "★".repeat(own.across).padEnd(this.goal, "☆"));
      add(row, "b", "", own.score);
    });
    this.steps.replaceChildren();
    for (let step = 1; step <= Math.max(8, board.steps.length); step++) {
      const player = this.players[board.steps[step - 1]];
      add(this.steps, "li", player ? `taken ${player.colour}` : "", player?.letter ?? step);
    }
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
    const at = (rung) => `${11 + 78 * this.along(rung)}%`;
    const moved = (down, degrees = 0) => `translate(-50%, ${down}) rotate(${degrees}deg)`;
    board.seats.forEach((own, seat) => {
      const was = before.seats[seat];
      const nodes = [this.pawns[seat], this.shirts[seat]];
      if (was.rung === null) return;
      if (own.across > was.across || own.fallen > was.fallen) {
        const leaving = this.addPawn(this.ravine, seat);
        const fall = { left: at(was.rung), transform: moved("4rem", 300) };
        const end = own.across > was.across ? { left: "104%", transform: moved(0) } : fall;
        leaving.animate([{ left: at(was.rung), transform: moved(0) }, end], { duration: 600, easing: "ease-in" }).onfinish = () => leaving.remove();
        for (const node of nodes) node.animate([{ opacity: 0 }, { opacity: 0, offset: 0.7 }, { opacity: 1 }], 800);
      } else if (own.rung > was.rung) {
        const hops = own.rung - was.rung;
        for (const node of nodes) {
          node.animate([{ left: at(was.rung) }, { left: at(own.rung) }], { duration: 450, easing: "ease-out" });
          node.animate({ transform: [moved(0), moved("-.5rem"), moved(0)] }, { duration: 450 / hops, iterations: hops });
        }
      }
    });
  }
}
