// The message box: plain text, or a slash command.

import { CommandDraft } from "./command.js";
import { complain, el, fill, icon } from "./dom.js";
import { Suggestions } from "./suggestions.js";

export class Composer {
  commands = [];
  #suggestions = new Suggestions();
  #draft = null;

  /** `act` sends something that the visitor did, and `ask` only a question. */
  constructor(placeholder, act, ask) {
    Object.assign(this, { act, ask });
    const typed = () => this.#typed();
    this.text = el("input.text", { placeholder, "aria-label": placeholder, maxlength: 2000, oninput: typed, onfocus: typed });
    this.left = el("button.round", { type: "button", onclick: () => this.#toggle() });
    this.box = el(".box");
    this.send = el("button.round.send", { "aria-label": "Send" }, icon("send"));
    this.element = el(
      "form.composer",
      {
        autocomplete: "off",
        onsubmit: (event) => this.#submit(event),
        onkeydown: (event) => this.#key(event),
        onfocusout: (event) => this.element.contains(event.relatedTarget) || this.#suggestions.hide(),
      },
      this.#suggestions.element,
      this.left,
      this.box,
      this.send,
    );
    this.#show(null);
  }

  #show(draft) {
    this.#draft = draft;
    this.#suggestions.hide();
    this.text.value = "";
    this.left.ariaLabel = draft ? "Cancel the command" : "Commands";
    fill(this.left, icon(draft ? "close" : "slash"));
    fill(this.box, draft?.element ?? this.text);
  }

  #toggle() {
    if (this.#draft || this.text.value === "/") return this.#show(null);
    if (!this.text.value) this.text.value = "/";
    this.text.focus();
    this.#typed();
  }

  #typed() {
    if (!this.text.value.startsWith("/")) return this.#suggestions.hide();
    const typed = this.text.value.slice(1);
    const wanted = typed.toLowerCase();
    const whole = this.commands.find(({ name }) => wanted.startsWith(`${name} `));
    if (whole) return this.#begin(whole, typed.slice(whole.name.length + 1));
    const found = this.commands.filter(({ name }) => name.includes(wanted));
    found.sort((a, b) => a.name.indexOf(wanted) - b.name.indexOf(wanted));
    const item = (command) => ({ label: `/${command.name}`, detail: command.description, pick: () => this.#begin(command) });
    this.#suggestions.show(found.length ? "Commands" : "No command has that name", found.map(item));
  }

  #begin(command, rest = "") {
    this.#show(new CommandDraft(command, this.#suggestions, this.ask));
    if (command.options.length) this.#draft.begin(rest);
    else this.send.focus();
  }

  #key(event) {
    const { key, target } = event;
    if (event.isComposing) return;
    const atStart = target === this.send ? !this.#draft?.box() : target === this.#draft?.box() && !target.value;
    if (key === "Escape" || (key === "Backspace" && this.#draft && atStart)) {
      if (this.#draft) this.#show(null);
      this.text.focus();
      this.#suggestions.hide();
      return;
    }
    // Enter sends a command that is whole, and does not fill an option that was left empty.
    const whole = this.#draft ? !target.value && !target.required : this.#named();
    if (key !== "Enter" || !whole) this.#suggestions.onKey(event);
  }

  #named() {
    return this.commands.find(({ name }) => `/${name}` === this.text.value.toLowerCase());
  }

  async #submit(event) {
    event.preventDefault();
    const text = this.text.value.trim();
    if (!this.#draft && text.startsWith("/")) {
      if (!this.#named()) return complain(`There is no command ${text} here.`);
      this.#begin(this.#named());
      if (this.#draft.box(true)) return;
    }
    const draft = this.#draft;
    if (!draft && !text) return;
    const request = draft?.request() ?? { kind: "say", text };
    this.#show(null);
    if (matchMedia("(pointer: fine)").matches) this.text.focus();
    const { error } = await this.act(request);
    if (error && !this.#draft && !this.text.value) {
      this.#show(draft);
      this.text.value = text;
    }
  }
}
