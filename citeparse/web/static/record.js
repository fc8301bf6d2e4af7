// An entry's record: to read at a glance, or as a form for the entry in hand.

import { button, h, option, shortened } from "./dom.js";
import { project } from "./project.js";
import { view } from "./view.js";
import { COMMON_TYPES, COMMON_VARIABLES, colourOf, inOrderOf, typeName, variableName } from "./vocabulary.js";
import { doubtsOf } from "./words.js";

const WIDE = new Set(["type", "title", "container-title", "collection-title", "URL", "DOI", "note"]);
const NAMING = ["author", "editor", "title", "container-title", "issued"];
const NARROW_CHARACTERS = 14;
const CHARACTERS_IN_PASSING = 300;
const CHARACTERS_IN_A_ROW = 45;

/** What has been typed and is not yet saved, as {id, variable, value, seen}. */
export const drafts = new Map();
export const draftKey = (id, variable) => `${id} ${variable}`;
export const draftsOf = (entry) => [...drafts.values()].filter(({ id }) => id === entry.id);

const holdsNames = (variable) => project.variables[variable] === "names";

function shownValue(entry, variable, value = entry.fields[variable] ?? "") {
  if (variable === "type") return typeName(value);
  return shortened(value, CHARACTERS_IN_PASSING) + (value && entry.shortened.includes(variable) ? " et al." : "");
}

function row(entry, variable, content, ...after) {
  const doubt = doubtsOf(entry).some(({ field }) => field === variable);
  const wide = WIDE.has(variable) || holdsNames(variable) || (entry.fields[variable] ?? "").length > NARROW_CHARACTERS;
  const was = entry.before?.[variable];
  return h(
    "div.variable",
    { class: [colourOf(variable), wide && "wide", doubt && "doubt"], "data-key": variable },
    h("dt", null, variableName(variable), doubt && h("span.query", { title: "In doubt" }, "?")),
    h("dd", { dir: "auto" }, content, after),
    was !== undefined && h("dd.was", null, was ? ["was ", h("del", { dir: "auto" }, shownValue(entry, variable, was))] : "new"),
  );
}

const variablesOf = (entry, more = []) =>
  inOrderOf(COMMON_VARIABLES, new Set([...Object.keys(entry.fields), ...Object.keys(entry.before ?? {}), ...more]));

export function recordOf(entry) {
  return h("dl.record", null, variablesOf(entry).map((variable) => row(entry, variable, shownValue(entry, variable) || "–")));
}

function control(entry, variable) {
  const draft = drafts.get(draftKey(entry.id, variable));
  const value = draft?.value ?? entry.fields[variable] ?? "";
  const label = variableName(variable);
  if (holdsNames(variable)) {
    const names = shownValue(entry, variable) || "Add names…";
    return button("names", names, { class: "control", "data-variable": variable, "aria-label": `${label}: ${names}. Edit` });
  }
  const attributes = { "data-variable": variable, "data-value": value, "aria-label": label, "aria-invalid": draft?.refused && "true" };
  if (variable === "type") {
    return h("select.control", attributes, inOrderOf(COMMON_TYPES, project.types).map((type) => option(type, typeName(type))));
  }
  const rows = Math.min(Math.ceil(value.length / CHARACTERS_IN_A_ROW), 8) || 1;
  const placeholder = project.variables[variable] === "date" && "2019-05-31";
  return h("textarea.control", { ...attributes, rows, placeholder, dir: "auto", spellcheck: "false" });
}

/** A short form: its work in a few words, and the page cited, which alone is its own. */
export function repeatOf(entry, open) {
  const shown = NAMING.filter((variable) => variable in entry.fields);
  const locator = open ? [control(entry, "locator"), entry.edited.includes("locator") && resetButton("locator")] : entry.fields.locator;
  const rows = shown.map((variable) => row(entry, variable, shownValue(entry, variable)));
  return h("dl.record", { class: open && "form" }, rows, locator && row(entry, "locator", locator));
}

function resetButton(variable) {
  const title = `${variableName(variable)} was typed. Take it from the labelled words again`;
  return button("reset", "↺", { class: "plain reset", "data-variable": variable, title, "aria-label": title });
}

export function formOf(entry) {
  const doubted = doubtsOf(entry).map(({ field }) => field).filter((field) => field in project.variables);
  const typed = draftsOf(entry).map(({ variable }) => variable);
  const edited = entry.edited.filter((variable) => variable !== "et-al");
  const variables = variablesOf(entry, [...doubted, ...edited, ...typed, ...view.added]);
  const others = inOrderOf(COMMON_VARIABLES, Object.keys(project.variables)).filter((name) => !variables.includes(name));
  const rows = variables.map((name) => row(entry, name, control(entry, name), edited.includes(name) && resetButton(name)));
  const choice = [option("", "Add a field…"), others.map((name) => option(name, variableName(name)))];
  return h(
    "div.form",
    null,
    h("dl.record", null, rows),
    h("div.row.end", null, h("select.another", { "aria-label": "Field to add" }, choice), button("add-field", "Add")),
  );
}
