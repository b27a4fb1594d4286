// One channel, thread or DM: its tab, its messages and its message box.

import { Composer } from "./composer.js";
import { complain, el, icon } from "./dom.js";
import { openForm } from "./form.js";
import { avatar, drawMessage } from "./message.js";
import { ask } from "./socket.js";

const NEAR_THE_END = 80; // pixels
const ONE_RUN = 7 * 60; // seconds within which an author's messages share a heading

export class Pane {
  #shown = new Map(); // each message and its element, by id
  #unread = 0;
  #acting = false;

  constructor({ id, kind, name }) {
    Object.assign(this, { id, kind });
    const dm = kind === "dm";
    const mark = () => (dm ? avatar({ bot: true }) : icon(kind));
    this.badge = el("span.badge", { hidden: true });
    this.tab = el("a.tab", { href: `#${id}`, "data-kind": kind }, mark(), el("span.name", {}, name), dm && el("small", {}, "DMs"), this.badge);
    const about = dm
      ? "Your hand and your decisions come here once the game starts. Nobody else sees them."
      : "Everyone in the server sees the table here. Commands start with a slash.";
    this.list = el(".messages", { role: "log" }, el(".welcome", {}, mark(), el("h1", {}, name), el("p", {}, about)));
    // Laid out from the bottom up, so its position is 0 at the newest message, whatever changes size.
    this.scroller = el(".scroller", { onscroll: () => (this.jump.hidden = this.#following) }, this.list);
    this.jump = el("button.jump.round", { hidden: true, "aria-label": "Jump to the newest message", onclick: () => this.toNewest() }, icon("down"));
    this.composer = new Composer(
      `Message ${dm ? "@" : "#"}${name}`,
      (request) => this.#act(request),
      (request) => this.#ask(request),
    );
    this.element = el("section.pane", { "aria-label": name, "data-kind": kind }, this.scroller, this.jump, this.composer.element);
  }

  get #following() {
    return -this.scroller.scrollTop < NEAR_THE_END;
  }

  toNewest() {
    this.scroller.scrollTop = 0;
  }

  set unread(count) {
    this.#unread = count;
    this.badge.hidden = !count;
    this.badge.textContent = count > 99 ? "99+" : count;
  }

  get unread() {
    return this.#unread;
  }

  /** Takes changed messages by id, with null for the deleted. Returns those that are new. */
  update(messages) {
    const following = this.#following;
    const added = [];
    for (const [id, message] of Object.entries(messages)) {
      const old = this.#shown.get(id)?.element;
      if (!message || sessionStorage.getItem(`dismissed ${id}`)) {
        old?.remove();
        this.#shown.delete(id);
      } else if (message.place === this.id) {
        const element = this.#draw(message);
        if (old) old.replaceWith(element);
        else this.list.append(element);
        if (!old) added.push(message);
        this.#shown.set(id, { message, element });
      }
    }
    this.#joinRuns();
    if (following || added.length) this.toNewest();
    return added;
  }

  #draw(message) {
    const act = async (request, control) => {
      if (this.#acting) return; // a second click would be on a message that is about to change
      this.#acting = true;
      control.classList.add("working");
      const newest = message.id === [...this.#shown.keys()].at(-1);
      await this.#act({ ...request, message: message.id });
      control.classList.remove("working");
      this.#acting = false;
      if (newest) this.toNewest();
    };
    const dismiss = () => {
      sessionStorage.setItem(`dismissed ${message.id}`, "yes");
      this.update({ [message.id]: null });
    };
    return drawMessage(message, act, dismiss);
  }

  #joinRuns() {
    let before;
    for (const { message, element } of this.#shown.values()) {
      const alike = before?.author === message.author && before.private === message.private;
      element.classList.toggle("continued", alike && !message.command && message.at - before.at < ONE_RUN);
      before = message;
    }
  }

  #ask(request) {
    return ask({ ...request, place: this.id });
  }

  async #act(request) {
    document.querySelector(".toast.error")?.remove();
    const answer = await this.#ask(request);
    if (answer.error) complain(answer.error);
    if (answer.form) openForm(answer.form, (filled) => this.#ask(filled));
    return answer;
  }
}
