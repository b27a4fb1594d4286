// Discord's timestamps, by the simulated server's clock.

import { el } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

let ahead = 0;

export function setClock(now) {
  ahead = now - Date.now() / 1000;
}

export function timestamp(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const title = date.toLocaleString([], STYLES.F);
  if (style === "R") return el("time", { title, "data-since": seconds }, relative(seconds));
  return el("time", { title }, date.toLocaleString([], STYLES[style]));
}

function relative(seconds) {
  const gap = seconds - Date.now() / 1000 - ahead;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(gap) >= size) ?? ["second", 1];
  return RELATIVE.format(Math.trunc(gap / size), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time[data-since]")) {
    time.textContent = relative(Number(time.dataset.since));
  }
}, 5000);
