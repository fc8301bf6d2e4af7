// Typing in the record. A field is saved when it is left. Until then the tab keeps it, even through a reload.

import { about, act } from "./corrections.js";
import { $, commands } from "./dom.js";
import { focusWords } from "./list.js";
import { project, textOf } from "./project.js";
import { draftKey, drafts } from "./record.js";
import { current, view } from "./view.js";

const DRAFTS_KEY = "citeparse-drafts";

const savedText = ({ id, variable }) => project.entries.get(id)?.fields[variable] ?? "";
const keepDrafts = () => sessionStorage.setItem(DRAFTS_KEY, JSON.stringify([...drafts.values()]));

export function dropDraft({ id, variable }) {
  drafts.delete(draftKey(id, variable));
  keepDrafts();
}

async function save(draft) {
  const { id, variable, value, seen } = draft;
  if (draft.sent === value) return;
  draft.sent = value;
  const entry = project.entries.get(id);
  const done = !entry || value === seen || (await act({ action: "edit", ...about(entry), variable, value, seen }));
  draft.refused = !done;
  if (done) draft.seen = savedText(draft);
  if (done && draft.value === value) dropDraft(draft);
  view.draw();
}

export function saveDrafts() {
  for (const draft of drafts.values()) save(draft);
}

/** The server may have been started on another project, so each must find its entry as it was. */
export function recallDrafts() {
  for (const { id, variable, value, seen, text } of JSON.parse(sessionStorage.getItem(DRAFTS_KEY) ?? "[]")) {
    const entry = project.entries.get(id);
    if (entry && textOf(entry) === text) drafts.set(draftKey(id, variable), { id, variable, value, seen, text });
  }
  saveDrafts();
}

const inControl = (type, handler) =>
  $("#entries").addEventListener(type, (event) => {
    if (event.target.matches(".control")) handler(event, draftKey(view.current, event.target.dataset.variable));
  });

/** Whoever goes on with a value that was refused has read why, and means it to replace what is saved now. */
function insist(draft) {
  if (draft?.refused) Object.assign(draft, { sent: null, seen: savedText(draft) });
}

function noteTyping({ target }, key) {
  const field = { id: view.current, variable: target.dataset.variable };
  if (!drafts.has(key)) drafts.set(key, { ...field, seen: savedText(field), text: textOf(current()) });
  insist(drafts.get(key));
  drafts.get(key).value = target.value;
  keepDrafts();
  view.moved = true;
}

// Arrow keys change a select at each step, so a choice by keys is saved like typing, and one by the pointer at once.
let byKeys = false;

inControl("pointerdown", () => (byKeys = false));
inControl("input", noteTyping);
inControl("change", (event, key) => {
  if (!event.target.matches("select")) return;
  noteTyping(event, key);
  if (!byKeys) saveDrafts();
});
inControl("focusout", () => queueMicrotask(saveDrafts)); // not in the middle of drawing, which can take the focus away

inControl("keydown", (event, key) => {
  byKeys = true;
  const ends = event.key === "Escape" || (event.key === "Enter" && (event.target.matches("textarea") || drafts.has(key)));
  if (event.isComposing || !ends) return;
  event.preventDefault();
  if (event.key === "Enter") insist(drafts.get(key));
  else if (drafts.has(key)) dropDraft(drafts.get(key));
  focusWords();
  view.draw();
});

commands["add-field"] = () => {
  const choice = $(".current .another");
  const variable = choice.value;
  if (!variable || !current()) return choice.focus();
  view.added.push(variable);
  view.draw();
  const control = [...document.querySelectorAll(".current .control")].find((each) => each.dataset.variable === variable);
  control.focus();
  if (control.matches("button")) control.click();
};
