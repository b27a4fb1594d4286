// One message: its author, text, embeds, files and components.

import { drawComponents } from "./components.js";
import { el, hex, icon } from "./dom.js";
import { Files } from "./files.js";
import { inline, markdown } from "./markdown.js";
import { timestamp } from "./times.js";

/** `act` sends a request about this message, and `dismiss` hides it. */
export function drawMessage(message, act, dismiss) {
  const files = new Files(message.files);
  const embeds = message.embeds.map((embed) => drawEmbed(embed, files));
  const components = drawComponents(message.components, files, act);
  const article = el(
    "article.message",
    { "data-id": message.id },
    message.command && el(".used", {}, `${message.command.by} used `, el("span.mention", {}, `/${message.command.name}`)),
    el(
      ".author",
      {},
      avatar(message),
      el("b", {}, message.author),
      message.bot && el("span.app", {}, "APP"),
      timestamp(message.at, "t"),
    ),
    message.thinking && el(".thinking", {}, `${message.author} is thinking…`),
    message.content && el(".content.markdown", {}, markdown(message.content, message.bot)),
    el(".parts", {}, files.drawRest(), embeds, components),
    message.private &&
      el(".only-you", {}, icon("eye"), "Only you can see this ·", el("button", { onclick: dismiss }, "Dismiss message")),
  );
  article.classList.toggle("private", message.private);
  article.classList.toggle("pings", message.pings);
  return article;
}

export function avatar({ bot, author }) {
  return bot ? el("img.avatar", { src: "/icon.svg", alt: "" }) : el("span.avatar", { "aria-hidden": "true" }, [...author][0]);
}

function drawEmbed(embed, files) {
  const thumbnail = files.draw(embed.thumbnail);
  const image = files.draw(embed.image);
  const field = ({ name, value, inline: beside }) =>
    el(beside ? ".field.beside" : ".field", {}, el("b", {}, inline(name)), el(".markdown", {}, markdown(value)));
  const words = [
    embed.author && el("b", {}, embed.author.name),
    embed.title && el(".title", {}, inline(embed.title)),
    embed.description && el(".markdown", {}, markdown(embed.description)),
    embed.fields?.length && el(".fields", {}, embed.fields.map(field)),
  ].filter(Boolean);
  const element = el(
    ".embed",
    {},
    (words.length || thumbnail) && el(".beside-thumbnail", {}, el(".stack", {}, words), thumbnail),
    image,
    embed.footer && el("small", {}, embed.footer.text),
  );
  if (embed.color) element.style.borderLeftColor = hex(embed.color);
  return element;
}
