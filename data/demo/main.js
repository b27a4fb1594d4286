// The page: which places are in view, and where each change goes.

import { el, phone, toast } from "./dom.js";
import { inline, names } from "./markdown.js";
import { avatar } from "./message.js";
import { Pane } from "./pane.js";
import { connect } from "./socket.js";
import { setClock } from "./times.js";

const panes = new Map();
let beside; // the channel or thread that a desktop shows beside the DMs

function changed(changes) {
  const first = !panes.size;
  if (changes.now) setClock(changes.now);
  for (const [id, name] of Object.entries(changes.names ?? {})) names.set(id, name);
  if (changes.places) setPlaces(changes.places);
  for (const pane of panes.values()) {
    const added = pane.update(changes.messages);
    if (!first && pane.element.hidden) announce(pane, added);
  }
}

function setPlaces(places) {
  for (const [id, pane] of panes) {
    if (places.some((place) => place.id === id)) continue;
    pane.tab.remove();
    pane.element.remove();
    panes.delete(id);
  }
  for (const place of places) {
    if (!panes.has(place.id)) {
      const pane = new Pane(place);
      panes.set(place.id, pane);
      document.getElementById(place.kind === "dm" ? "dm-tabs" : "server-tabs").append(pane.tab);
      document.querySelector("main").append(pane.element);
    }
    names.set(place.id, place.name);
    panes.get(place.id).composer.commands = place.commands;
  }
  arrange();
}

/** The address names the open tab, so that a reload comes back to it. */
function arrange() {
  const [channel] = panes.values();
  const chosen = panes.get(location.hash.slice(1)) ?? channel;
  if (chosen?.kind !== "dm") beside = chosen;
  if (!panes.has(beside?.id)) beside = channel;
  for (const pane of panes.values()) {
    const inView = phone.matches ? pane === chosen : pane === beside || pane.kind === "dm";
    const wasHidden = pane.element.hidden;
    pane.element.hidden = !inView;
    pane.tab.ariaCurrent = inView;
    if (inView && wasHidden) {
      pane.unread = 0;
      pane.toNewest();
      pane.tab.scrollIntoView({ inline: "nearest" });
      document.querySelector(`.toast[href="#${pane.id}"]`)?.remove();
    }
  }
}

/** What would notify a phone is shown as its notification: the message's first line. */
function announce(pane, added) {
  pane.unread += added.length;
  const message = added.findLast((message) => pane.kind === "dm" || message.pings);
  if (!message) return;
  const line = message.content.split("\n")[0] || message.embeds[0]?.title || "New message";
  const words = el("span", {}, el("b", {}, message.author), el("span.line", {}, inline(line.replace(/^-?#+ /, ""))));
  toast(el("a.toast", { href: `#${pane.id}` }, avatar(message), words));
}

addEventListener("hashchange", arrange);
phone.addEventListener("change", arrange);
connect(changed);
