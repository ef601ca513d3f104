// Changes on their way to the server. Each is numbered, and is sent again until the server says that it has heard it.

const GATHER_MS = 400;
const FIRST_RETRY_MS = 4000;

export class Outbox {
  /** @type {any[]} In the order of their numbers. */
  unheard = [];
  #count = 0;
  /** @type {number | undefined} */
  #timer;
  #sentUpTo = 0;

  /** `send` is given all that is unheard, so no message depends on an earlier one. */
  constructor(send) {
    this.send = send;
  }

  /** Changes that come close together go in one message. One that is posted again gets a new number. */
  post(change, replaces = (_old) => false) {
    change.number = ++this.#count;
    this.unheard = [...this.unheard.filter((old) => old !== change && !replaces(old)), change];
    this.#timer ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(patience = FIRST_RETRY_MS) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.unheard.length) return;
    this.#sentUpTo = this.#count;
    this.send(this.unheard);
    this.#timer = setTimeout(() => this.flush(Math.min(2 * patience, 8 * FIRST_RETRY_MS)), patience);
  }

  heard(number) {
    this.unheard = this.unheard.filter((change) => change.number > number);
    if (number < this.#sentUpTo) return;
    clearTimeout(this.#timer);
    this.#timer = this.unheard.length ? setTimeout(() => this.flush(), GATHER_MS) : undefined;
  }

  /** Empties it, and returns what it held. */
  takeBack() {
    return this.unheard.splice(0);
  }
}
