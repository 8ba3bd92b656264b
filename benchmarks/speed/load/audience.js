// Counts the connections that have been sent each move.
exports.Audience = class {
  size = 0;
  #heard = new Map();
  #waiting = new Map();

  hear(seq) {
    const heard = (this.#heard.get(seq) ?? 0) + 1;
    this.#heard.set(seq, heard);
    if (heard === this.size) this.#waiting.get(seq)?.(performance.now());
  }

  // Resolves with the time at which the last of them had it.
  hears(seq) {
    return new Promise((resolve) => {
      if (this.#heard.get(seq) >= this.size) resolve(performance.now());
      else this.#waiting.set(seq, resolve);
    });
  }
};
