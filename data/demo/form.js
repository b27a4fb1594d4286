// A form that the bot opened: Discord's modal.

import { el, icon, present } from "./dom.js";
import { markdown } from "./markdown.js";

/** `send` resolves to the server's answer. After an error the form stays, with all that was typed. */
export function openForm(form, send) {
  const readers = [];
  const problem = el("p.problem", { role: "alert" });
  const submit = el("button.button.primary", {}, "Submit");
  const close = () => dialog.close();
  const onsubmit = async (event) => {
    event.preventDefault();
    const request = { kind: "submit", values: {}, files: {} };
    for (const read of readers) read(request);
    submit.disabled = true;
    const { error } = await send(request);
    submit.disabled = false;
    if (error) problem.textContent = error;
    else close();
  };
  const dialog = el(
    "dialog.form",
    { "aria-label": form.title },
    el(
      "form",
      { onsubmit },
      el("header", {}, el("h2", {}, form.title), el("button.round", { type: "button", "aria-label": "Close", onclick: close }, icon("close"))),
      el(".questions", {}, form.components.map((component) => drawPart(component, readers)), problem),
      el("footer", {}, el("button.button.secondary", { type: "button", onclick: close }, "Cancel"), submit),
    ),
  );
  present(dialog, () => {}).querySelector("input, textarea")?.focus();
}

function drawPart(part, readers) {
  if (part.type === 10) return el(".markdown", {}, markdown(part.content));
  const control = part.component ?? part.components[0];
  const label = part.label ?? control.label;
  return el(
    "fieldset",
    {},
    el("legend", {}, label),
    part.description && el("small", {}, part.description),
    drawControl(control, label, readers),
  );
}

function drawControl(control, label, readers) {
  const id = control.custom_id;
  const common = { "aria-label": label, required: control.required !== false };
  switch (control.type) {
    case 4: {
      const { placeholder, min_length: minlength, max_length: maxlength } = control;
      const box = el(control.style === 2 ? "textarea" : "input", { ...common, placeholder, minlength, maxlength });
      box.value = control.value ?? "";
      readers.push(({ values }) => (values[id] = box.value));
      return box;
    }
    case 19: {
      const box = el("input", { ...common, type: "file", multiple: control.max_values > 1 });
      readers.push(({ files }) => (files[id] = [...box.files]));
      return box;
    }
    case 23: {
      const box = el("input", { "aria-label": label, type: "checkbox", checked: control.default });
      readers.push(({ values }) => (values[id] = box.checked));
      return box;
    }
    default:
      return drawChoices(control, readers);
  }
}

/** A radio group (21), a group of checkboxes (22) or a menu (3). */
function drawChoices({ type, custom_id: name, options = [], max_values: most = 1, required }, readers) {
  const single = type === 21 || (type === 3 && most === 1);
  const boxes = options.map(({ value, default: checked }) =>
    el("input", { type: single ? "radio" : "checkbox", name, value, checked, required: single && required !== false }),
  );
  readers.push(({ values }) => {
    const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
    if (chosen.length) values[name] = type === 21 ? chosen[0] : chosen;
  });
  return options.map(({ label, description }, place) =>
    el("label.choice", {}, boxes[place], el("span", {}, label, description && el("small", {}, description))),
  );
}
