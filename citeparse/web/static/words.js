// An entry's text in coloured fields, each with its name above it, and the labels that its words can be given.

import { button, h } from "./dom.js";
import { project, textOf } from "./project.js";
import { selected, view } from "./view.js";
import { colourOf, palette, tagName } from "./vocabulary.js";

const WORDS_IN_PASSING = 120;
const GIVEN_CHARACTERS = 1000;
const SHORT_FORM = "cited again"; // its words' own labels have no bearing on its record

/** The runs of words with one label. */
export function fieldsOf(labels) {
  const fields = [];
  labels.forEach((tag, index) => {
    if (fields.at(-1)?.tag === tag) fields.at(-1).last = index;
    else fields.push({ tag, first: index, last: index });
  });
  return fields;
}

export const doubtsOf = (entry) => (entry.checked || entry.removed ? [] : entry.doubts);

export function wordsOf(entry, inHand) {
  // An entry from a file of records has no words to label.
  if (!entry.parsed && !entry.error) return h("p.words.given", { dir: "auto", tabindex: inHand && 0 }, textOf(entry).slice(0, GIVEN_CHARACTERS));
  const all = entry.work ? entry.labels.map(() => SHORT_FORM) : entry.labels;
  const labels = inHand ? all : all.slice(0, WORDS_IN_PASSING);
  const chosen = inHand && selected();
  const doubted = new Set(doubtsOf(entry).map((doubt) => doubt.field));
  const fields = fieldsOf(labels).map(({ tag, first, last }) => {
    const doubt = doubted.has(project.tags[tag]);
    const name = `${tagName(tag)}${doubt ? " ?" : ""}`;
    const words = entry.words.slice(first, last + 1);
    const short = words.join("").length < name.length + 6;
    const spans = words.map((word, offset) => {
      const index = first + offset;
      const attributes = { "data-word": index, "data-name": offset === 0 && name };
      const text = index === last ? word.trimEnd() : word;
      return h("span.word", { ...attributes, class: chosen && chosen.first <= index && index <= chosen.last && "chosen" }, text);
    });
    const looks = [colourOf(project.tags[tag]), doubt && "doubt", short && "short"];
    return [h("span.field", { class: looks, "data-name": name, "data-tag": tag }, spans), " "];
  });
  const focusable = inHand && { tabindex: 0, role: "application", "aria-roledescription": "reference", "aria-describedby": "hint" };
  const rest = labels.length < entry.labels.length ? "…" : entry.words[0] === "" && h("span.quiet", null, "(empty)");
  return h("p.words", { dir: "auto", ...focusable }, fields, rest);
}

export function labeller() {
  const chosen = selected();
  const tags = palette().filter(({ common }) => common || view.allTags);
  const hint = chosen ? "Label the selected words as:" : "To correct a label, click or drag over its words, or use ← → and Shift.";
  return h(
    "div.labeller",
    { role: "group", "aria-label": "Labels" },
    h("p.quiet", { id: "hint" }, hint),
    tags.map(({ tag, key }) =>
      button("relabel", tagName(tag), {
        class: ["label", colourOf(project.tags[tag]), !chosen && "idle"],
        key: key?.toUpperCase(),
        tabindex: key && -1, // its key is quicker, and Tab should reach the record soon
        "aria-keyshortcuts": key,
        "data-tag": tag,
      }),
    ),
    button("all-tags", view.allTags ? "Fewer" : "More…", { class: "plain", "aria-expanded": String(view.allTags) }),
  );
}
