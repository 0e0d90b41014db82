// The line to the table. It joins, waits for news, and finds its way back by itself.

const POLL_PATIENCE_MS = 22000;
const KEPT_CODES = 6;
// In every address, so that each tab keeps its own. The cookie only gives a new tab its first.
const IN_LANGUAGE = `?lang=${document.documentElement.lang}`;

// A scanner's built-in browser may have no storage, or forget it.
function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

function keep(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {
    // The seat can still be asked for.
  }
}

class Link {
  constructor({ onState, onConnected, onShut }) {
    this.onState = onState;
    this.onConnected = onConnected;
    this.onShut = onShut;
    this.code = recall("sessionStorage", "code");
    this.session = "";
    this.seen = "";
    this.openedWith = location.hash;
    this.isWatching = false; // At a club. A watcher has no seat to be found by, and shows the invitation again.
    this.hurry = () => {};
  }

  async call(path, message, patience = 8000) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), patience);
    let wasHurried = false;
    if (path === "look") {
      this.hurry = () => {
        wasHurried = true;
        stop.abort();
      };
    }
    try {
      const response = await fetch(path + IN_LANGUAGE, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(message),
        signal: stop.signal,
      });
      return { status: response.status, ...(await response.json()) };
    } catch {
      return { status: 0, wasHurried };
    } finally {
      clearTimeout(timer);
    }
  }

  // A tab is one person. It keeps its own code, so two tabs can be two people.
  takeCode({ code, isKnown }) {
    // A club's link has done its work, and a personal one must not stay in the address.
    if (isKnown && location.hash) history.replaceState(history.state, "", IN_LANGUAGE);
    if (!code) return;
    this.code = code;
    keep("sessionStorage", "code", code);
  }

  knownCodes() {
    const codes = new Set([this.code, ...(recall("localStorage", "codes") ?? [])]);
    return [...codes].filter(Boolean).slice(0, KEPT_CODES);
  }

  // So that a new tab is offered this seat.
  rememberSeat() {
    keep("localStorage", "codes", this.knownCodes());
  }

  async join() {
    const hash = this.isWatching ? this.openedWith : location.hash;
    const answer = await this.call("join", {
      codes: [hash.slice(1, 60), this.code ?? ""],
      remembered: this.knownCodes(),
      session: recall("sessionStorage", "session") ?? "",
      table: recall("sessionStorage", "table"),
    });
    if (answer.status === 200) {
      this.session = answer.session;
      this.ticket = answer.ticket;
      this.takeCode(answer);
      this.seen = "";
      keep("sessionStorage", "session", this.session);
    }
    return answer;
  }

  // Until the table shuts this page out.
  async run() {
    for (;;) {
      const isJoining = !this.session;
      const patience = this.seen ? POLL_PATIENCE_MS : 5000;
      const answer = await (isJoining ? this.join() : this.call("look", { session: this.session, seen: this.seen }, patience));
      if (answer.status === 403 && !this.mayReopen) return this.onShut(answer.refusal);
      if (answer.status === 410) {
        this.session = "";
      } else if (answer.status !== 200) {
        this.seen = "";
        if (!answer.wasHurried) await this.rest();
      } else if (!isJoining) {
        this.onConnected(true);
        this.seen = answer.seen;
        if (answer.state) this.onState(answer.state);
        this.mayReopen = Boolean(answer.state?.mayReopen);
        if (answer.state?.gone) this.session = "";
        if (answer.state?.gone && !this.mayReopen) return;
      }
    }
  }

  rest() {
    this.onConnected(this.mayReopen);
    return new Promise((resolve) => {
      this.hurry = resolve;
      setTimeout(resolve, 1500);
    });
  }

  async choose(prompt, choice, details) {
    const answer = await this.call("choose", { session: this.session, prompt, choice, ...details });
    this.takeCode(answer);
    return answer;
  }
}
