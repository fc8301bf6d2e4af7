// The dialog in which records, a formatted list, the editor's report or a converted manuscript are copied or downloaded.

import { $, button, commands, count, number, option, patch, sentence } from "./dom.js";
import { changeDetector, liveEntries, manuscripts, onNews, project, sourcesIn } from "./project.js";
import { saveAs, saveCopyButton, saveCorrectionsButton, saveModelButton } from "./saving.js";
import { json, request, send } from "./server.js";
import { FILTERS, current, view } from "./view.js";

const ENDINGS = { ris: "ris", bibtex: "bib", csv: "csv", csl: "json", tei: "xml", jsonl: "jsonl", table: "txt", text: "txt", jats: "xml", crossref: "xml" };
const OF_ENTRIES = ["csv", "jsonl", "table"]; // the others hold each work once
const CONVERTIBLE = /\.(docx|docm|md|markdown|qmd|rmd|tex|ltx)$/i;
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
const stemOf = (name) => name.replace(/^.*[/\\]|\.\w{1,8}$/g, "");

export const downloadButton = () => button("download", "Download…", { class: "main" });

/** What is chosen: its entries, the name of its file, and how it is asked for. Only a download fixes the keys. */
function chosen() {
  const [format, id] = $("#format").value.split(" ");
  const source = manuscripts().find((each) => each.id === Number(id));
  if (source) {
    const ending = format === "report" ? "-report.html" : `-live${/\.doc.$/i.exec(source.name)?.[0] ?? ".zip"}`;
    const entries = entriesIn("all").filter((entry) => entry.source === source.id);
    return { format, entries, name: stemOf(source.name) + ending, fetch: (preview) => request(`/project/sources/${id}/${format}?preview=${preview}`) };
  }
  const [entries, files] = [entriesIn($("#scope").value), sourcesIn("read")];
  const wanted = { format, entries: entries.map(({ id }) => id), style: format === "text" ? $("#style").value.trim() || null : null };
  const name = `${files.length === 1 ? `${stemOf(files[0].name)}-` : ""}references.${ENDINGS[format]}`;
  return { format, entries, name, fetch: (preview) => request("/project/export", { method: "POST", ...json({ ...wanted, preview }) }) };
}

function show(preview, status) {
  $("#preview").value = preview ?? "";
  $("#download-status").textContent = status;
  for (const each of ["#copy", "#save"]) $(each).setAttribute("aria-disabled", String(preview === null));
}

let attempts = 0;

async function write() {
  const attempt = (attempts += 1);
  const { format, entries, fetch } = chosen();
  const doubtful = entries.filter((entry) => entry.doubtful).length;
  $("#download-warning").textContent = doubtful ? `This includes ${count(doubtful, "doubtful reference")} that nobody has checked.` : "";
  $("#style").parentNode.hidden = format !== "text";
  $("#scope").parentNode.hidden = $("#copy").hidden = !(format in ENDINGS);
  $("#preview").wrap = format in ENDINGS && format !== "text" ? "off" : "soft";
  const once = format in ENDINGS && !OF_ENTRIES.includes(format) && entries.some((entry) => entry.work || entry.mergedInto);
  show(null, entries.length ? "Writing…" : "There is no such reference.");
  if (!entries.length) return;
  try {
    const blob = await (await fetch(true)).blob();
    const preview = (await blob.slice(0, PREVIEW_CHARACTERS).text()) + (blob.size > PREVIEW_CHARACTERS ? "…" : "");
    if (attempt === attempts) show(preview, once ? "A work that is cited again is written once." : "");
  } catch (error) {
    if (attempt === attempts) show(null, sentence(error.message));
  }
}

function drawChoices() {
  const scope = $("#scope").value || "all";
  patch($("#scope"), Object.entries(SCOPES).map(([name, [text]]) => option(name, `${text} (${number(entriesIn(name).length)})`)));
  $("#scope").value = scope;
  const offers = manuscripts().map(({ id, name }) => [
    option(`report ${id}`, `The editor's report on ${name}`),
    CONVERTIBLE.test(name) && option(`converted ${id}`, `${name}, with live citations`),
  ]);
  patch($("#of-manuscripts"), offers);
  $("#of-manuscripts").hidden = !offers.length;
  const taught = liveEntries().some((entry) => entry.checked || entry.relabelled);
  patch(
    $("#other-files"),
    [saveCopyButton(), " of the project to send. "],
    taught && [saveCorrectionsButton(), " for citeparse train. "],
    project.lesson && [saveModelButton(), " for citeparse tag."],
  );
}

/** A page that is served to another machine has no `navigator.clipboard`. */
function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const preview = $("#preview");
  preview.value = text;
  preview.select();
  if (!document.execCommand("copy")) throw new Error("the browser does not allow copying; download it instead");
}

/** It is written anew, so that it holds what was changed while the dialog was open. */
async function deliver(use) {
  const { name, fetch } = chosen();
  try {
    $("#download-status").textContent = await use(await (await fetch(false)).blob(), name);
  } catch (error) {
    $("#download-status").textContent = sentence(error.message);
  }
}

Object.assign(commands, {
  async download() {
    show(null, "Writing…");
    $("#format").value = localStorage.getItem(FORMAT_KEY) ?? "ris";
    $("#scope").value = "all";
    $("#download").showModal();
    await send("/project/actions", () => null); // after the changes that are on their way
    drawChoices();
    write();
  },
  copy: () =>
    deliver(async (blob) => {
      await copy(await blob.text());
      return "✓ Copied.";
    }),
  save: () =>
    deliver((blob, name) => {
      saveAs(blob, name);
      return `✓ Downloaded as ${name}.`;
    }),
});

const stepChanged = changeDetector();

onNews(() => {
  const step = `${project.undo?.id} ${project.entries.size}`;
  if (!stepChanged(step) || !$("#download").open) return;
  drawChoices();
  write();
});

$("#scope").addEventListener("change", write);
$("#style").addEventListener("change", write);
$("#format").addEventListener("change", ({ target }) => {
  if (target.value in ENDINGS) localStorage.setItem(FORMAT_KEY, target.value);
  write();
});
