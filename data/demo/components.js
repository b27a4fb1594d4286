// A message's buttons, menus and V2 layouts.

import { el, hex } from "./dom.js";
import { markdown, withSymbols } from "./markdown.js";
import { drawMenu } from "./menu.js";

const BUTTON_STYLES = [, "primary", "secondary", "success", "danger", "secondary"];

export function drawComponents(components, files, act) {
  const all = (children) => drawComponents(children, files, act);
  return components.map((component) => {
    switch (component.type) {
      case 1:
        return el(".row", {}, all(component.components));
      case 2:
        return drawButton(component, act);
      case 3:
        return drawMenu(component, act);
      case 9:
        return el(".beside-thumbnail", {}, el(".stack", {}, all(component.components)), all([component.accessory]));
      case 10:
        return el(".markdown", {}, markdown(component.content));
      case 11:
        return files.draw(component.media);
      case 12:
        return el(".gallery", {}, component.items.map((item) => files.draw(item.media)));
      case 13:
        return files.draw(component.file);
      case 14:
        return el("hr", { "data-spacing": component.spacing, "data-blank": component.divider === false });
      case 17:
        return drawContainer(component, all(component.components));
      default:
        return el("small", {}, `The demo cannot draw a component of type ${component.type}.`);
    }
  });
}

function drawButton({ style, label, emoji, url, disabled, custom_id: control }, act) {
  const look = `button.${BUTTON_STYLES[style]}`;
  const face = [emoji && el("span.emoji", {}, emoji.name), label && el("span.label", {}, withSymbols(label))];
  if (url) return el(`a.${look}`, { href: url, target: "_blank", rel: "noreferrer" }, face);
  const onclick = () => act({ kind: "click", control }, button);
  const button = el(`button.${look}`, { disabled, onclick, "data-control": control }, face);
  return button;
}

function drawContainer({ accent_color: color }, children) {
  const element = el(color == null ? ".container" : ".container.accented", {}, children);
  if (color != null) element.style.borderLeftColor = hex(color);
  return element;
}
