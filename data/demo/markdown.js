// Discord's markdown, as elements.

import { el } from "./dom.js";
import { timestamp } from "./times.js";

/** The names of people and places, by id. */
export const names = new Map();

const SYMBOL = /\{([0-9A-Z]{1,5}(?:\/[A-Z]){0,2})\}/;

const wrap = (selector) => (found, mana) => el(selector, {}, inline(found[1], mana));
const link = (href, text) => el("a", { href, target: "_blank", rel: "noreferrer" }, text);
const reveal = (event) => event.currentTarget.classList.add("revealed");

// At each place in the text, the first rule that matches is used.
const INLINE = [
  [/\\([^\w\s]|_)/, (found) => found[1]],
  [/(``?)(.+?)\1(?!`)/, (found) => el("code", {}, found[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/, wrap("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/, wrap("em")],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/, (found, mana) => el("span.spoiler", { onclick: reveal }, inline(found[1], mana))],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/, (found, mana) => link(found[2], inline(found[1], mana))],
  [/<(https?:\/\/[^\s>]+)>/, (found) => link(found[1], found[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/, (found) => link(found[0], found[0])],
  [/<@!?(\d+)>/, (found) => el("span.mention", {}, `@${names.get(found[1]) ?? "someone"}`)],
  [/<#(\d+)>/, (found) => el("a.mention", { href: `#${found[1]}` }, `#${names.get(found[1]) ?? "unknown"}`)],
  [/<(\/[\w -]+):\d+>/, (found) => el("span.mention", {}, found[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, (found) => timestamp(Number(found[1]), found[2])],
  [/<a?(:\w+:)\d+>/, (found) => found[1]],
  [SYMBOL, (found, mana) => (mana ? symbol(found[1]) : found[0])],
].map(([pattern, build]) => [new RegExp(pattern, "ys"), build]);
const MAY_START = /[\\`*_~|[<{h]/;

// Each of these starts a line, and takes the line's end with it.
const BLOCKS = [
  [/>>> (.*)/ys, (found, mana) => el("blockquote", {}, markdown(found[1], mana))],
  [/(?:> .*\n?)+/y, (found, mana) => el("blockquote", {}, markdown(found[0].replace(/^> /gm, ""), mana))],
  [/(#{1,3}) +(.+)\n?/y, (found, mana) => el(`.heading.h${found[1].length}`, {}, inline(found[2], mana))],
  [/-# +(.+)\n?/y, wrap("small")],
  [/(?: *[-*] +.+\n?)+/y, (found, mana) => list("ul", found[0], mana)],
  [/(?: *\d+\. +.+\n?)+/y, (found, mana) => list("ol", found[0], mana)],
];

/** With `mana`, symbols are drawn, as the bot's emojis are on Discord. */
export function markdown(text, mana = true) {
  const parts = text.split(/```(?:\w*\n)?(.+?)\n?```\n?/s);
  return parts.map((part, place) => (place % 2 ? el("pre", {}, part) : blocks(part, mana)));
}

function blocks(text, mana) {
  const nodes = [];
  let plain = 0;
  for (let at = 0; at < text.length; ) {
    const [found, build] = firstMatch(BLOCKS, text, at);
    if (found) {
      nodes.push(inline(text.slice(plain, at), mana), build(found, mana));
      plain = at += found[0].length;
    } else {
      at = text.indexOf("\n", at) + 1 || text.length;
    }
  }
  return [nodes, inline(text.slice(plain), mana)];
}

function list(tag, text, mana) {
  const items = [...text.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.+)/gm)];
  const item = ([, indent, , words]) => el(indent ? "li.nested" : "li", {}, inline(words, mana));
  return el(tag, { start: items[0][2] }, items.map(item));
}

export function inline(text, mana = true) {
  const nodes = [];
  let plain = 0;
  for (let at = 0; at < text.length; ) {
    const [found, build] = MAY_START.test(text[at]) ? firstMatch(INLINE, text, at) : [];
    if (found) {
      nodes.push(text.slice(plain, at), build(found, mana));
      plain = at += found[0].length;
    } else {
      at += 1;
    }
  }
  return [nodes, text.slice(plain)];
}

function firstMatch(rules, text, at) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return [found, build];
  }
  return [];
}

/** For buttons and menus, where markdown means nothing. */
export function withSymbols(text) {
  return text.split(SYMBOL).map((part, place) => (place % 2 ? symbol(part) : part));
}

function symbol(code) {
  return el("img.mana", { src: `/mana/${code}`, alt: `{${code}}` });
}
