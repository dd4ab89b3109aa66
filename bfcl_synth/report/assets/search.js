// What a search finds, and its marks in the text.
"use strict";

// An underscore parts words. Scripts that are written without spaces have no edges to look for.
const LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{N}\p{M}]`;
const [STARTS, ENDS] = [`^${LETTER}`, `${LETTER}$`].map((it) => new RegExp(it, "u"));

const plainly = (text) => text.toLowerCase().replaceAll("’", "'"); // Phones and models both curl it.

// Whole words and "whole phrases". A star at either end stands for the rest of a word.
function termsOf(query) {
  return [...plainly(query).matchAll(/["“]([^"“”]+)["”]|[^\s"“”]+/g)].flatMap(([word, phrase = word]) => {
    const [, head, text, tail] = phrase.trim().match(/^(\*?)(.*?)(\*?)$/s);
    if (!text.trim()) return [];
    const parts = text.trim().split(/\s+/);
    // In JSON, a word may follow a line break that is written as \n.
    const before = !head && STARTS.test(text) ? String.raw`(?:(?<!${LETTER})|(?<=\\[nrt]))` : "";
    const after = !tail && ENDS.test(text) ? `(?!${LETTER})` : "";
    const body = parts
      .map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
      .join("\\s+")
      .replaceAll("'", "['’]");
    return { clue: parts[0], pattern: new RegExp(before + body + after, "giu") };
  });
}

const searched = new WeakMap();
const printed = (call) => `${call.name}(${call.arguments?.map((pair) => pair.join("=")).join(", ") ?? call.raw})`;

// In lower case. It has what the example shows, so that a hit can be seen.
function textOf(example) {
  if (!searched.has(example)) {
    const messages = example.turns?.flatMap((turn) => turn.messages) ?? [];
    const calls = [...messages.flatMap((message) => message.calls ?? []), ...(example.failure?.calls.flat() ?? [])];
    const parts = [
      example.key,
      example.rows,
      example.detail,
      example.taskDetail,
      figures.themes[facet(example, "theme")]?.label,
      figures.evaluation ? [] : figures.patterns[facet(example, "pattern")],
      ["family", "variant", "class", "reason", "theme"].map((name) => example.facets[name]),
      example.turns ? [] : example.facets.function,
      example.turns?.map((turn) => turn.key),
      example.tools?.map(Object.values),
      messages.map((message) => [message.text, message.thinking]),
      calls.map((call) => call && [printed(call), laidOut(call.result)]),
    ];
    searched.set(example, plainly(parts.flat(Infinity).join("\n")));
  }
  return searched.get(example);
}

function hasAll(example, terms) {
  return terms.every(({ clue, pattern }) => {
    const text = textOf(example);
    pattern.lastIndex = text.indexOf(clue);
    return pattern.lastIndex >= 0 && pattern.test(text);
  });
}

// Marks the terms, and unfolds whatever holds one.
function highlight(root, terms) {
  if (!terms.length) return;
  const pattern = new RegExp(`(${terms.map((term) => term.pattern.source).join("|")})`, "iu");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const parts = node.data.split(pattern).map((part, at) => (at % 2 ? h("mark", part) : part));
    if (parts.length === 1) continue;
    if (!node.parentElement.closest("summary")) unfold(node);
    node.replaceWith(h("span", parts));
  }
}
