// Which of this browser's windows may hold a feed open.
//
// Over HTTP/1.1 a browser allows six connections to a host, and a feed keeps one for good. So the
// windows tell each other when they are used, and only the few used last hold a feed. A window
// that vanishes without a word only makes another poll, until that one is used again.

export class FeedSlot {
  #channel;
  #slots;
  #id = Math.random();
  /** When this window last claimed a slot, or 0 while it wants none. */
  #claimedAt = 0;
  /** The windows that have claimed one since. */
  #ahead = new Set();
  #onChange;

  /**
   * @param {() => void} onChange Called when the slot is lost or won back.
   * @param {string} [kind] Each kind of feed has slots of its own. By default, a table's.
   */
  constructor(onChange, kind = "feed-slots", slots = 3) {
    this.#channel = new BroadcastChannel(kind);
    this.#slots = slots;
    this.#onChange = onChange;
    this.#channel.onmessage = ({ data: { id, claimedAt } }) =>
      this.#update(() =>
        claimedAt >= this.#claimedAt ? this.#ahead.add(id) : this.#ahead.delete(id),
      );
    for (const type of ["focus", "pointerdown"]) {
      addEventListener(type, () => this.#claimedAt && this.#update(() => this.#tell(Date.now())));
    }
    addEventListener("pagehide", () => this.release());
  }

  /** Ask for a slot, and say whether this window has one. */
  claim() {
    if (!this.#claimedAt) this.#tell(Date.now());
    return this.#held;
  }

  release() {
    if (this.#claimedAt) this.#tell(0);
  }

  get #held() {
    return this.#ahead.size < this.#slots;
  }

  /** @param {number} claimedAt */
  #tell(claimedAt) {
    this.#claimedAt = claimedAt;
    this.#ahead.clear();
    this.#channel.postMessage({ id: this.#id, claimedAt });
  }

  /** @param {() => unknown} change */
  #update(change) {
    const before = this.#held;
    change();
    if (this.#claimedAt && this.#held !== before) this.#onChange();
  }
}
