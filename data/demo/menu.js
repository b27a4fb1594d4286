// A menu: a list under its box on a desktop, and a sheet from the bottom on a phone.
// It remembers nothing. Each time it opens, the ticks are those that the bot last sent.

import { el, icon, phone, present } from "./dom.js";
import { withSymbols } from "./markdown.js";

export function drawMenu(menu, act) {
  const control = menu.custom_id;
  const chosen = menu.options.filter((option) => option.default);
  const send = (values) => act({ kind: "choose", control, values }, box);
  const box = el(
    "button.menu",
    { disabled: menu.disabled, "aria-haspopup": "listbox", "data-control": control, onclick: () => open(menu, box, send) },
    chosen.length
      ? el("span.chosen", {}, chosen.map((option) => el("span", {}, withSymbols(option.label))))
      : el("span.placeholder", {}, withSymbols(menu.placeholder || "Make a selection")),
    icon("down"),
  );
  return box;
}

function open(menu, box, send) {
  const { min_values: least = 1, max_values: most = 1 } = menu;
  const ticked = new Set(menu.options.filter((option) => option.default).map((option) => option.value));
  const allowed = () => least <= ticked.size && ticked.size <= most;
  let changed = false;

  const finish = () => {
    dialog.close();
    send([...ticked]);
  };
  const pick = (value) => {
    const wasTicked = ticked.delete(value);
    changed = true;
    if (most === 1) ticked.clear();
    if (!wasTicked || (most === 1 && least === 1)) ticked.add(value);
    if (most === 1) finish();
    else showTicks();
  };
  const showTicks = () => {
    for (const row of rows) {
      const on = ticked.has(row.value);
      row.ariaSelected = on;
      row.disabled = most > 1 && !on && ticked.size === most;
    }
    done.disabled = !allowed();
  };

  const rows = menu.options.map(({ value, label, description, emoji }) =>
    el(
      "button.option",
      { role: "option", value, onclick: () => pick(value) },
      emoji && el("span.emoji", {}, emoji.name),
      el("span.words", {}, el("span.label", {}, withSymbols(label)), description && el("small", {}, withSymbols(description))),
      el("span.tick", {}, icon("tick")),
    ),
  );
  const done = el("button.button.primary", { onclick: finish }, "Select");
  const range = least === most ? most : least ? `${least} to ${most}` : `up to ${most}`;
  const title = menu.placeholder || "Make a selection";
  const dialog = el(
    "dialog.options",
    { "aria-label": title, onkeydown: moveFocus },
    el(
      ".sheet",
      {},
      el("h2", {}, withSymbols(title)),
      el(".list", { role: "listbox", "aria-multiselectable": String(most > 1) }, rows),
      most > 1 && el("footer", {}, el("small", {}, `Choose ${range}`), done),
    ),
  );
  showTicks();
  if (!phone.matches) placeBy(box, dialog);
  // As on Discord, clicking away from changed ticks sends them. Escape does not.
  present(dialog, () => (changed && allowed() ? finish() : dialog.close()));
}

function placeBy(box, dialog) {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  const below = innerHeight - bottom;
  const side = below > Math.min(top, 400) ? { top: `${bottom + 4}px` } : { bottom: `${innerHeight - top + 4}px` };
  Object.assign(dialog.style, { left: `${left}px`, width: `${width}px` }, side);
  dialog.style.setProperty("--room", `${Math.min((side.top ? below : top) - 16, 520)}px`);
}

function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const rows = [...event.currentTarget.querySelectorAll(".option:enabled")];
  rows.at((rows.indexOf(document.activeElement) + step) % rows.length).focus();
  event.preventDefault();
}
