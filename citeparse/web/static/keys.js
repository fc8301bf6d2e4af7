// The keyboard. The help in index.html lists these keys.

import { check, join, relabel, remove, split, turn } from "./corrections.js";
import { $, commands } from "./dom.js";
import { choose, showCurrent, step } from "./list.js";
import { accept } from "./matches.js";
import { mergedInto } from "./project.js";
import { moveSelection, selectNextField } from "./selecting.js";
import { PAGE_SIZE, current, view } from "./view.js";
import { palette } from "./vocabulary.js";

const forward = () => (getComputedStyle($(".current .words")).direction === "rtl" ? -1 : 1);

const ON_ANY_ENTRY = {
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  PageDown: () => step(PAGE_SIZE),
  PageUp: () => step(-PAGE_SIZE),
  Enter: check,
  Delete: remove,
  Backspace: remove,
};

const ON_RECORD = {
  F2: () => ($(".current .doubt .control") ?? $(".current .control")).focus(),
  "=": () => accept(),
};

const ON_WORDS = {
  ArrowRight: ({ shiftKey }) => moveSelection(forward(), shiftKey),
  ArrowLeft: ({ shiftKey }) => moveSelection(-forward(), shiftKey),
  Home: ({ shiftKey }) => moveSelection(-Infinity, shiftKey),
  End: ({ shiftKey }) => moveSelection(Infinity, shiftKey),
  " ": ({ shiftKey }) => selectNextField(shiftKey ? -1 : 1),
  "+": () => join(1),
  "-": split,
  Escape() {
    view.selection = null;
    showCurrent();
  },
};

const ANYWHERE = { "/": () => $("#search").select(), "?": () => commands.help() };

/** On a keyboard of another script, the Latin letter that the key also bears. */
const letterOf = ({ key, code }) => (/^\P{sc=Latin}$/u.test(key) && /^Key.$/.test(code) && /\p{L}/u.test(key) ? code[3] : key).toLowerCase();

function handlerFor(event) {
  const { key, target } = event;
  if (event.getModifierState("AltGraph") || event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    return { z: () => turn(event.shiftKey ? "redo" : "undo"), y: () => turn("redo") }[letterOf(event)];
  }
  if (key in ANYWHERE || !current()) return ANYWHERE[key];
  if (target.matches("button, a, summary") && (key === "Enter" || key === " ")) return null;
  if (key in ON_ANY_ENTRY || current().removed || mergedInto(current())) return ON_ANY_ENTRY[key];
  if (key in ON_RECORD || !current().parsed) return ON_RECORD[key];
  const label = palette().find((each) => each.key === letterOf(event));
  return label ? () => relabel(label.tag) : ON_WORDS[key];
}

// Holding one of these down acts only once.
const NOT_REPEATED = new Set(["Enter", "Delete", "Backspace", "+", "-", "="]);

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing || event.target.closest("input, textarea, select") || $("dialog[open]")) return;
  const handler = handlerFor(event);
  if (!handler) return;
  event.preventDefault();
  if (!(event.repeat && NOT_REPEATED.has(event.key))) handler(event);
});

$("#search").addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Escape" && view.query) choose({ query: "" });
  showCurrent();
});
