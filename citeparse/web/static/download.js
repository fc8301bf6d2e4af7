// The dialog in which records are copied or downloaded.

import { $, button, commands, count, h, number, option, patch, sentence } from "./dom.js";
import { saveModelLink } from "./learning.js";
import { liveEntries, project } from "./project.js";
import { json, request, send } from "./server.js";
import { FILTERS, current, view } from "./view.js";

const ENDINGS = { ris: "ris", bibtex: "bib", csv: "csv", csl: "json", tei: "xml", jsonl: "jsonl", table: "txt" };
const OF_WORKS = ["ris", "bibtex", "csl", "tei"];
const PREVIEW_CHARACTERS = 20_000;
const FORMAT_KEY = "citeparse-format";

const SCOPES = {
  all: ["All", liveEntries],
  checked: ["Only those checked", () => liveEntries().filter(FILTERS.checked[1])],
  sure: ["All but the doubtful", () => liveEntries().filter((entry) => entry.checked || !(project.entries.get(entry.work) ?? entry).doubtful)],
  shown: ["Those in the list as it is filtered", () => view.shown.map((id) => project.entries.get(id))],
  current: ["The one in hand", () => [current()].filter(Boolean)],
};
const entriesIn = (scope) => SCOPES[scope][1]().filter(FILTERS.all[1]);

export const downloadButton = () => button("download", "Download…", { class: "main" });

let written = null;
let attempts = 0;

function show(blob, preview, status) {
  written = blob;
  $("#preview").value = preview;
  $("#download-status").textContent = status;
  for (const each of ["#copy", "#save"]) $(each).setAttribute("aria-disabled", String(!blob));
}

async function write() {
  const attempt = (attempts += 1);
  const entries = entriesIn($("#scope").value);
  const doubtful = entries.filter((entry) => entry.doubtful).length;
  $("#download-warning").textContent = doubtful ? `This includes ${count(doubtful, "doubtful reference")} that nobody has checked.` : "";
  const once = entries.some((entry) => entry.work) && OF_WORKS.includes($("#format").value);
  show(null, "", entries.length ? "Writing…" : "There is no such reference.");
  if (!entries.length) return;
  try {
    const wanted = json({ format: $("#format").value, entries: entries.map(({ id }) => id) });
    const blob = await (await request("/project/export", { method: "POST", ...wanted })).blob();
    const preview = await blob.slice(0, PREVIEW_CHARACTERS).text();
    if (attempt === attempts) show(blob, preview + (blob.size > PREVIEW_CHARACTERS ? "…" : ""), once ? "A work that is cited again is written once." : "");
  } catch (error) {
    if (attempt === attempts) show(null, "", sentence(error.message));
  }
}

function fileName() {
  const files = project.sources.filter(({ state }) => state === "read");
  const stem = files.length === 1 ? `${files[0].name.replace(/\.\w{1,5}$/, "")}-` : "";
  return `${stem}references.${ENDINGS[$("#format").value]}`;
}

/** A page that is served to another machine has no `navigator.clipboard`. */
function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const preview = $("#preview");
  preview.value = text;
  preview.select();
  if (!document.execCommand("copy")) throw new Error("refused");
}

Object.assign(commands, {
  async download() {
    show(null, "", "Writing…");
    $("#format").value = localStorage.getItem(FORMAT_KEY) ?? "ris";
    $("#download").showModal();
    await send("/project/actions", () => null); // after the changes that are on their way
    patch($("#scope"), Object.entries(SCOPES).map(([name, [text]]) => option(name, `${text} (${number(entriesIn(name).length)})`)));
    $("#scope").value = "all";
    const corrections = h("a", { href: "/project/corrections", download: "corrections.jsonl" }, "Save the corrections");
    const taught = liveEntries().some((entry) => entry.checked || entry.relabelled);
    patch($("#keepsakes"), taught && [corrections, " for citeparse train. "], project.lesson && [saveModelLink(), " for citeparse tag."]);
    write();
  },
  async copy() {
    try {
      await copy(await written.text());
      $("#download-status").textContent = "✓ Copied.";
    } catch {
      $("#download-status").textContent = "The browser does not allow copying. Download it instead.";
    }
  },
  save() {
    const href = URL.createObjectURL(written);
    h("a", { href, download: fileName() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    $("#download-status").textContent = `✓ Downloaded as ${fileName()}.`;
  },
});

$("#scope").addEventListener("change", write);
$("#format").addEventListener("change", ({ target }) => {
  localStorage.setItem(FORMAT_KEY, target.value);
  write();
});
