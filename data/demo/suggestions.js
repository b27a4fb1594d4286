// The list above the message box: commands, or the values of one option.

import { el, fill } from "./dom.js";

export class Suggestions {
  // Keeping the focus in the box keeps a phone's keyboard open.
  element = el(".suggestions", { hidden: true, onmousedown: (event) => event.preventDefault() });
  #rows = [];
  #current = 0;

  /** Each item has a `label`, perhaps a `detail`, and a `pick` to run. */
  show(heading, items) {
    this.#rows = items.map(({ label, detail, pick }) =>
      el(
        "button.option",
        { type: "button", role: "option", tabindex: -1, onclick: pick },
        el("span.words", {}, el("span.label", {}, label), detail && el("small", {}, detail)),
      ),
    );
    fill(this.element, el("h2", {}, heading), el(".list", { role: "listbox" }, this.#rows)).hidden = false;
    this.#moveTo(0);
  }

  hide() {
    this.#rows = [];
    fill(this.element).hidden = true;
  }

  /** The arrows move, and Enter and Tab pick. */
  onKey(event) {
    if (!this.#rows.length || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) this.#moveTo((this.#current + step + this.#rows.length) % this.#rows.length);
    else if (event.key === "Enter" || event.key === "Tab") this.#rows[this.#current].click();
    else return;
    event.preventDefault();
  }

  #moveTo(place) {
    this.#current = place;
    this.#rows.forEach((row, at) => row.classList.toggle("current", at === place));
    this.#rows[place]?.scrollIntoView({ block: "nearest" });
  }
}
