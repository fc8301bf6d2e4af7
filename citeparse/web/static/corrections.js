// What a person can do to the entry in hand, and undoing it.

import { button, commands } from "./dom.js";
import { dropDraft } from "./editing.js";
import { focusWords, goTo } from "./list.js";
import { clearNotice, complain, speak, tell } from "./notices.js";
import { mergedInto, neighbour, project, textOf } from "./project.js";
import { draftsOf } from "./record.js";
import { json, link, send } from "./server.js";
import { current, selected, view } from "./view.js";
import { tagName, variableName } from "./vocabulary.js";

/** `keepalive` lets a small change arrive even if the tab is closed at once. */
function described(action) {
  const options = json(action);
  return { ...options, keepalive: options.body.length < 10_000 };
}

export const sendAction = (action) => send("/project/actions", () => described(action));
export const about = (entry) => ({ entry: entry.id, text: textOf(entry) });

let last = {};

/** Says whether it was done. If it is asked for again while it is on its way, that changes nothing. */
export function act(action) {
  const name = JSON.stringify(action);
  if (last.name === name) return last.done;
  clearNotice();
  const mine = { name, done: sendAction(action).then(() => true, complain) };
  mine.done.then(() => last === mine && (last = {}));
  return (last = mine).done;
}

export const undoButton = () => button("undo", "Undo");

function actOnCurrent(action, details) {
  view.moved = true;
  focusWords();
  return act({ action, ...about(current()), ...details });
}

export async function relabel(tag) {
  const [entry, words] = [current(), selected()];
  if (!words) return tell("First select the words: click one, or drag over several.");
  const touched = [tag, ...entry.labels.slice(words.first, words.last + 1)].map((each) => project.tags[each]);
  if (!(await actOnCurrent("relabel", { ...words, tag }))) return;
  speak(`Labelled as ${tagName(tag)}`);
  const typed = entry.edited.find((variable) => touched.includes(variable));
  if (typed) tell(`“${variableName(typed)}” stays as you typed it. Press ↺ beside it to take the labelled words instead.`);
}

/** What is being typed is saved with the mark, or else neither is. Without any, the page goes on at once. */
export async function check() {
  const entry = current();
  const typed = draftsOf(entry);
  if ((!entry.checked || typed.length) && !entry.removed) {
    const values = typed.map(({ variable, value, seen }) => ({ variable, value, seen }));
    const done = actOnCurrent("check", { typed: values, fields: link.unsaved ? null : entry.fields });
    done.then((checked) => checked || goTo(entry.id));
    if (typed.length && !(await done)) return;
    typed.forEach(dropDraft);
  }
  const place = view.shown.indexOf(entry.id);
  const others = [...view.shown.slice(place + 1), ...view.shown.slice(0, place)].map((id) => project.entries.get(id));
  const next = entry.checked ? others[0] : others.find((other) => !other.checked && !other.removed && !mergedInto(other));
  if (next) goTo(next.id);
  else tell("That was the last one here.", button("download", "Download…"));
}

export async function remove() {
  const { removed } = current();
  if ((await actOnCurrent(removed ? "restore" : "remove")) && !removed) tell("Removed. It will not be downloaded.", undoButton());
}

export async function join(side) {
  const other = neighbour(current(), side);
  if (!other) return tell("Nothing follows it in its file.");
  const [above, below] = side > 0 ? [current(), other] : [other, current()];
  if (!(await act({ action: "join", ...about(above), below: below.id }))) return;
  goTo(above.id);
  tell("Joined.", undoButton());
}

export async function split() {
  const word = selected()?.first;
  if (!word) return tell("First click the word with which the second reference begins.");
  if (await actOnCurrent("split", { word })) tell("Split in two. The second part is below.", undoButton());
}

export async function turn(action) {
  let step;
  clearNotice();
  try {
    await send("/project/actions", () => (step = project[action]) && described({ action, step: step.id }));
  } catch (error) {
    return complain(error);
  }
  if (!step) return tell(`There is nothing to ${action}.`);
  if (step.entry) goTo(step.entry);
  tell(`${action === "undo" ? "Undid" : "Redid"} the ${step.action}.`);
}

Object.assign(commands, {
  check,
  remove,
  split,
  relabel: ({ dataset }) => relabel(dataset.tag),
  join: ({ dataset }) => join(Number(dataset.side)),
  uncheck: () => actOnCurrent("uncheck"),
  revert: () => actOnCurrent("revert"),
  reset: ({ dataset }) => actOnCurrent("reset", { variable: dataset.variable }),
  undo: () => turn("undo"),
  redo: () => turn("redo"),
  "all-tags"(pressed) {
    view.allTags = !view.allTags;
    view.draw();
    pressed.focus();
  },
});
