// A seat's private marks for one round. They show at once, and are saved in order behind.
import { send } from "../api.js";
import { toast } from "../dialogs.js";

export class Marks {
  #values = {};
  #round = 0;
  #unsaved = 0;
  #saving = Promise.resolve();

  /** `onSaved` runs when the last change has reached the server, or failed to. */
  constructor(id, onSaved) {
    Object.assign(this, { id, onSaved });
  }

  get(name) {
    return this.#values[name];
  }

  /** Take in the server's copy, unless ours is ahead of it. */
  accept({ round, marks }) {
    if (!this.#unsaved || round !== this.#round) [this.#round, this.#values] = [round, marks ?? {}];
  }

  set(name, value) {
    this.#values = { ...this.#values, [name]: value || undefined };
    const body = { round: this.#round, marks: this.#values };
    this.#unsaved += 1;
    this.#saving = this.#saving
      .then(() => send("PUT", `/matches/${this.id}/notebook/marks`, body))
      .catch((problem) => toast(problem.message))
      .then(() => void (--this.#unsaved || this.onSaved()));
  }
}
