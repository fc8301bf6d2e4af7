// Typing in the record. A field is saved when it is left.

import { about, act } from "./corrections.js";
import { $, commands } from "./dom.js";
import { focusWords } from "./list.js";
import { project } from "./project.js";
import { draftKey, drafts } from "./record.js";
import { current, view } from "./view.js";

const savedText = ({ id, variable }) => project.entries.get(id)?.fields[variable] ?? "";

async function save(draft) {
  const { id, variable, value, seen } = draft;
  if (draft.sent === value) return;
  draft.sent = value;
  const entry = project.entries.get(id);
  const done = !entry || value === seen || (await act({ action: "edit", ...about(entry), variable, value, seen }));
  Object.assign(draft, { refused: !done, seen: savedText(draft) });
  if (done && draft.value === value) drafts.delete(draftKey(id, variable));
  view.draw();
}

export function saveDrafts() {
  for (const draft of drafts.values()) save(draft);
}

const inControl = (type, handler) =>
  $("#entries").addEventListener(type, (event) => {
    if (event.target.matches(".control")) handler(event, draftKey(view.current, event.target.dataset.variable));
  });

function noteTyping({ target }, key) {
  const field = { id: view.current, variable: target.dataset.variable };
  if (!drafts.has(key)) drafts.set(key, { ...field, seen: savedText(field) });
  drafts.get(key).value = target.value;
  view.moved = true;
}

inControl("input", noteTyping);
inControl("change", (event, key) => {
  if (!event.target.matches("select")) return;
  noteTyping(event, key);
  saveDrafts();
});
inControl("focusout", () => queueMicrotask(saveDrafts)); // not in the middle of drawing, which can take the focus away

inControl("keydown", (event, key) => {
  if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && event.target.matches("textarea")))) return;
  event.preventDefault();
  if (event.key === "Escape") drafts.delete(key);
  else if (drafts.get(key)?.refused) drafts.get(key).sent = null;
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
