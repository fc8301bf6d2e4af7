// The dialog in which a list of names is edited.

import { about, sendAction } from "./corrections.js";
import { $, button, commands, h, sentence } from "./dom.js";
import { textOf } from "./project.js";
import { current } from "./view.js";
import { variableName } from "./vocabulary.js";

const PARTS = ["Family name, or organisation", "Given names", "Suffix"];
const TEXT_CHARACTERS = 400;
const rows = $("#name-rows");
let editing;

function rowOf(name) {
  const tool = (command, sign, title) => button(command, sign, { class: "plain", title, "aria-label": title });
  return h(
    "div.name",
    null,
    PARTS.map((part, index) => h("input", { value: name[index], "aria-label": part, dir: "auto", spellcheck: "false" })),
    h("label", null, h("input", { type: "checkbox", checked: name[3], "aria-label": "It is an organisation" }), h("span.narrow", null, " Organisation")),
    h(
      "span.row",
      null,
      tool("swap-name", "⇄", "Swap the family and given names"),
      tool("raise-name", "↑", "Move up"),
      tool("drop-name", "✕", "Remove this name"),
    ),
  );
}

const inputsOf = (row) => [...row.querySelectorAll("input")];

Object.assign(commands, {
  names({ dataset: { variable } }) {
    const entry = current();
    editing = { ...about(entry), variable, seen: entry.fields[variable] ?? "" };
    $("#names-title").textContent = variableName(variable);
    $("#names-text").textContent = textOf(entry).slice(0, TEXT_CHARACTERS);
    $("#names-problem").textContent = "";
    $("#et-al").checked = entry.shortened.includes(variable);
    rows.replaceChildren(...(entry.names[variable] ?? [["", "", ""]]).map(rowOf));
    $("#names").showModal();
  },
  "add-name": () => inputsOf(rows.appendChild(rowOf(["", "", ""])))[0].focus(),
  "swap-name"(pressed) {
    const [family, given] = inputsOf(pressed.closest(".name"));
    [family.value, given.value] = [given.value, family.value];
  },
  "raise-name"(pressed) {
    const row = pressed.closest(".name");
    if (row.previousElementSibling) row.after(row.previousElementSibling);
  },
  "drop-name"(pressed) {
    const row = pressed.closest(".name");
    (row.nextElementSibling?.querySelector("input") ?? $("[data-do=add-name]")).focus();
    row.remove();
  },
});

$("#names form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const value = [...rows.children].map((row) => inputsOf(row).map((input) => (input.type === "checkbox" ? input.checked : input.value)));
  try {
    await sendAction({ action: "edit", ...editing, value, et_al: $("#et-al").checked });
    $("#names").close();
  } catch (error) {
    $("#names-problem").textContent = sentence(error.message);
  }
});
