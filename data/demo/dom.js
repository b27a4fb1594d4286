// Builds elements. Strings become text nodes, so nothing that anyone wrote is ever read as HTML.

/** `el("button.primary", { onclick }, "Start")`. Children and attributes may be null or false. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const ICONS = {
  channel: "M10 4 8 20M16 4l-2 16M4.5 9h16M3.5 15h16",
  thread: "M6 4v8a4 4 0 0 0 4 4h9M15 12l4 4-4 4",
  send: "M5 12h14M13 6l6 6-6 6",
  slash: "M15 5 9 19",
  close: "M6 6l12 12M18 6 6 18",
  down: "M6 9l6 6 6-6",
  tick: "M5 12.5l5 5 9-10",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
};

export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return svg;
}

export const phone = matchMedia("(max-width: 899px)");

/** Opens a dialog, which is thrown away once closed. `outside` runs on a click beside it. */
export function present(dialog, outside = () => dialog.close()) {
  let began = false; // a drag that only ends outside, as in selecting text, is no click
  dialog.addEventListener("pointerdown", (event) => (began = event.target === dialog));
  dialog.addEventListener("click", (event) => began && event.target === dialog && outside());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Shows one notice for a few seconds, in place of the last. */
export function toast(element) {
  fill(document.getElementById("toasts"), element);
  setTimeout(() => element.remove(), 6000);
}

export function complain(text) {
  toast(el(".toast.error", { role: "alert" }, text));
}

export function hex(color) {
  return `#${color.toString(16).padStart(6, "0")}`;
}
