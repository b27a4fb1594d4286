// A slash command being filled in: one box for each option, with its choices or autocomplete.

import { el } from "./dom.js";

const ATTACHMENT = 11;

export class CommandDraft {
  #fields;
  #asking = false;

  /** `ask` sends a request from the place where the command is typed. */
  constructor(command, suggestions, ask) {
    Object.assign(this, { command, suggestions, ask });
    this.#fields = command.options.map((option) => this.#field(option));
    this.element = el(
      ".draft",
      {},
      el("b", {}, `/${command.name}`),
      this.#fields.map(({ option, box }) => el("label", {}, el("span", {}, option.name), box)),
    );
  }

  /** The first box, or with `needed` the first that must still be filled in. */
  box(needed) {
    return this.#fields.find(({ option, box }) => !needed || (option.required && !box.value))?.box;
  }

  /** What followed the command's name goes to its first option. */
  begin(text) {
    const [first] = this.#fields;
    if (!first.box.files) first.box.value = text;
    first.box.focus();
    this.#typed(first);
  }

  request() {
    return { kind: "command", name: this.command.name, options: this.#values(this.#fields) };
  }

  #values(fields) {
    const value = ({ box, choices }) => {
      if (box.files) return box.files[0];
      const choice = choices.find(({ name }) => name.toLowerCase() === box.value.trim().toLowerCase());
      return choice ? String(choice.value) : box.value.trim();
    };
    const filled = fields.filter(({ box }) => box.value.trim());
    return Object.fromEntries(filled.map((field) => [field.option.name, value(field)]));
  }

  #field(option) {
    const box = el("input", {
      type: option.type === ATTACHMENT ? "file" : "text",
      name: option.name,
      required: option.required,
      maxlength: option.max_length,
      placeholder: option.required ? "" : "optional",
      onfocus: () => this.#suggest(field),
      oninput: () => this.#typed(field),
    });
    const field = { option, box, choices: option.choices ?? [] };
    return field;
  }

  /** As on Discord, typing `bots:` moves on to that option. */
  #typed(field) {
    const text = field.box.value;
    for (const found of text.matchAll(/(?:^| )([\w-]+): ?/g)) {
      const next = this.#fields.find(({ option, box }) => option.name === found[1] && !box.files);
      if (!next) continue;
      field.box.value = text.slice(0, found.index);
      next.box.value = text.slice(found.index + found[0].length);
      next.box.focus();
      return this.#typed(next);
    }
    this.#suggest(field);
  }

  async #suggest(field) {
    const { option, box } = field;
    const typed = box.value.toLowerCase();
    if (!option.autocomplete) {
      this.#offer(field, field.choices.filter(({ name }) => name.toLowerCase().includes(typed)));
      return;
    }
    this.#offer(field, []);
    if (this.#asking) return; // the answer on its way will ask again
    this.#asking = true;
    const options = this.#values(this.#fields.filter((other) => other !== field && !other.box.files));
    const request = { kind: "suggest", name: this.command.name, options, option: option.name, typed: box.value };
    const { choices = [] } = await this.ask(request);
    this.#asking = false;
    const focused = this.#fields.find((other) => other.box === document.activeElement);
    if (focused === field && box.value === request.typed) this.#offer(field, choices);
    else if (focused) this.#suggest(focused);
  }

  #offer(field, choices) {
    const pick = (choice) => {
      field.box.value = choice.name;
      field.choices = field.option.choices ?? [choice];
      this.suggestions.hide();
      this.box(true)?.focus();
    };
    const items = choices.map((choice) => ({ label: choice.name, pick: () => pick(choice) }));
    this.suggestions.show([el("b", {}, field.option.name), field.option.description], items);
  }
}
