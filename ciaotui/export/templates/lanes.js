// The whole game: a lane of claims for each player, and under them the chances, in shared columns.
const LANE = 17;
const GRAPH = 44;
const NAMES = 52;
const NAME_ROOM = 44;
const MARK = 15; // The width of a sign and a number, and of a number alone.
const DIGIT = 7;
const UNSEEN_TURNS = 30; // Without spoilers, the lanes grow by so many turns at a time.

class Lanes {
  constructor(svg, game, onSeek) {
    this.svg = svg;
    this.game = game;
    this.drawn = "";
    svg.style.height = `${LANE * (game.table.players.length + 1) + GRAPH}px`;
    onTapOrSlide(svg, (event, isTap) => onSeek(this.turnAt(event, isTap)));
  }

  put(tag, attributes, text = "") {
    const node = this.svg.appendChild(document.createElementNS(this.svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.textContent = text;
    return node;
  }

  x(turn) {
    return NAMES + (turn - 0.5) * this.stride;
  }

  // A finger is wider than a turn, so on a lane it means that player's nearest claim.
  turnAt(event, isTap) {
    const { left, top } = this.svg.getBoundingClientRect();
    const place = (event.clientX - left - NAMES) / this.stride + 0.5;
    const seat = isTap ? Math.floor((event.clientY - top) / LANE) : -1;
    const own = this.game.turns.slice(0, this.known).flatMap((turn, at) => (turn.seat === seat ? [at + 1] : []));
    const nearest = own.sort((one, other) => Math.abs(one - place) - Math.abs(other - place))[0];
    return nearest ?? Math.max(0, Math.min(this.game.turns.length, Math.round(place)));
  }

  // `picked` has the turns that stand out, and `known` counts those that may be shown.
  show(turn, known, hasSpoilers, picked) {
    const total = hasSpoilers ? Math.max(1, known) : UNSEEN_TURNS * (Math.floor(turn / UNSEEN_TURNS) + 1);
    this.stride = ((this.svg.clientWidth || 300) - NAMES - 6) / total;
    this.known = known;
    const drawn = JSON.stringify([this.stride, known, hasSpoilers, picked]);
    if (drawn !== this.drawn) this.draw(hasSpoilers, picked);
    this.drawn = drawn;
    this.cursor.setAttribute("transform", `translate(${Math.max(NAMES, this.x(turn))})`);
  }

  draw(hasSpoilers, picked) {
    const { table, turns, signs, marks, chances } = this.game;
    const top = LANE * table.players.length;
    this.svg.replaceChildren();
    this.drawChances(chances[Number(hasSpoilers)].slice(0, this.known + 1), top);
    this.cursor = this.put("line", { class: "cursor", y1: 0, y2: top + GRAPH });
    table.players.forEach((player, seat) => this.drawName(player, seat));
    const known = turns.slice(0, this.known);
    known.forEach(({ seat, claim, verdict, doubted }, at) => {
      const reach = Math.ceil(MARK / this.stride) - 1;
      const near = known.slice(Math.max(0, at - reach), at + reach + 1);
      const hasRoom = near.filter((turn) => turn.seat === seat).length === 1;
      const isMarked = doubted || (hasSpoilers && verdict === "bluff");
      const text = isMarked ? signs[verdict] + (hasRoom ? claim : "") : claim;
      const style = `${isMarked ? verdict : "dim"} ${picked && !picked.includes(at + 1) ? "faded" : ""}`;
      if (hasRoom || isMarked || this.stride >= DIGIT) this.put("text", { class: style, x: this.x(at + 1), y: LANE * (seat + 0.5) }, text);
    });
    for (const [turn, sign, style] of hasSpoilers ? marks : []) {
      this.put("text", { class: style, x: this.x(turn), y: top + GRAPH + LANE / 2 }, sign);
    }
  }

  drawName({ shortName, colour }, seat) {
    const name = this.put("text", { class: `name ${colour}`, x: 0, y: LANE * (seat + 0.5), lengthAdjust: "spacingAndGlyphs" }, shortName);
    if (name.getComputedTextLength() > NAME_ROOM) name.setAttribute("textLength", NAME_ROOM);
  }

  // Each player's chance is a band, and together they fill the height.
  drawChances(chances, top) {
    this.put("text", { class: "name dim", x: 0, y: top + GRAPH / 2 }, "%");
    const edge = (seats) => chances.map((row, turn) => {
      const share = row.slice(0, seats).reduce((sum, each) => sum + each, 0);
      return `${NAMES + turn * this.stride},${top + GRAPH * share}`;
    });
    this.game.table.players.forEach(({ colour }, seat) => {
      this.put("polygon", { class: colour, points: [...edge(seat), ...edge(seat + 1).reverse()].join(" ") });
    });
  }
}
