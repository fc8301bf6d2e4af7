// Selecting words, by the pointer or by keys.

import { $ } from "./dom.js";
import { focusWords, showCurrent } from "./list.js";
import { speak } from "./notices.js";
import { project, textOf } from "./project.js";
import { current, reveal, selected, view } from "./view.js";
import { tagName } from "./vocabulary.js";
import { fieldsOf } from "./words.js";

const selectedText = () => current().words.slice(selected().first, selected().last + 1).join("").trim();

function select(anchor, head) {
  view.selection = { anchor, head };
  view.moved = true;
  view.draw();
  focusWords();
  speak(`${selectedText()}: ${tagName(current().labels[head])}`);
}

/** `by` words on from the selection, which may be stretched instead of moved. */
export function moveSelection(by, stretch) {
  const [words, last] = [selected(), current().words.length - 1];
  const from = !words ? (by > 0 ? -1 : last + 1) : stretch ? view.selection.head : by > 0 ? words.last : words.first;
  const head = Math.min(Math.max(from + by, 0), last);
  select(!stretch ? head : (view.selection?.anchor ?? (by > 0 ? 0 : last)), head);
}

export function selectNextField(side) {
  const [words, fields] = [selected(), fieldsOf(current().labels)];
  const ahead = side > 0 ? fields.find((field) => field.last > words?.last) : fields.findLast((field) => field.first < words?.first);
  const { first, last } = ahead ?? fields.at(side > 0 ? 0 : -1);
  select(first, last);
}

const numberOf = (word) => Number(word.dataset.word);

function fieldAround(id, word) {
  const { first, last } = fieldsOf(project.entries.get(id).labels).find((field) => field.last >= numberOf(word));
  return { anchor: first, head: last };
}

/** Opening a card closes another, so the page is scrolled to leave this one where it is. */
function takeInHand(card) {
  const top = card.getBoundingClientRect().top;
  reveal(Number(card.dataset.key));
  view.draw();
  scrollBy(0, card.getBoundingClientRect().top - top);
}

// Nothing is drawn until the drag ends, since the words would move away under the pointer.
let drag = null;

function showDrag() {
  const [first, last] = [drag.anchor, drag.head].sort((a, b) => a - b);
  for (const word of drag.card.querySelectorAll(".word")) {
    word.classList.toggle("chosen", first <= numberOf(word) && numberOf(word) <= last);
  }
}

$("#entries").addEventListener("pointerdown", ({ target, button, shiftKey, clientY }) => {
  const [word, card] = [target.closest(".word"), target.closest(".card:not(.removed)")];
  if (!word || !card || button !== 0) return;
  const id = Number(card.dataset.key);
  const onName = clientY < word.getClientRects()[0].top;
  const anchor = (shiftKey && id === view.current ? view.selection?.anchor : null) ?? numberOf(word);
  drag = { card, ...(onName ? fieldAround(id, word) : { anchor, head: numberOf(word) }), over: word };
  showDrag();
});

addEventListener("pointermove", ({ clientX, clientY }) => {
  const word = drag && document.elementFromPoint(clientX, clientY)?.closest(".word");
  if (!word || word === drag.over || !drag.card.contains(word) || clientY < word.getClientRects()[0].top) return;
  Object.assign(drag, { over: word, head: numberOf(word) });
  showDrag();
});

for (const ending of ["pointerup", "pointercancel"]) {
  addEventListener(ending, () => {
    if (!drag) return;
    const { card, anchor, head } = drag;
    drag = null;
    for (const word of card.querySelectorAll(".chosen")) word.classList.remove("chosen");
    if (ending === "pointercancel" || !card.isConnected) return view.draw();
    takeInHand(card);
    select(anchor, head);
  });
}

$("#entries").addEventListener("dblclick", ({ target }) => {
  const word = target.closest(".current:not(.removed) .word");
  if (!word) return;
  const { anchor, head } = fieldAround(view.current, word);
  select(anchor, head);
});

$("#entries").addEventListener("click", ({ target }) => {
  const card = target.closest(".card:not(.current)");
  if (!card || target.closest("button") || !getSelection().isCollapsed) return;
  const variable = target.closest(".variable")?.dataset.key;
  takeInHand(card);
  showCurrent();
  [...card.querySelectorAll(".control")].find((control) => control.dataset.variable === variable)?.focus();
});

document.addEventListener("copy", (event) => {
  if (!document.activeElement.matches(".words") || !getSelection().isCollapsed) return;
  event.clipboardData.setData("text/plain", selected() ? selectedText() : textOf(current()));
  event.preventDefault();
});
