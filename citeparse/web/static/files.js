// The project's files: how far each has come, what may have been lost in it, and removing it.

import { act, undoButton } from "./corrections.js";
import { $, button, commands, count, h, number, patch, sentence } from "./dom.js";
import { arriving } from "./intake.js";
import { choose } from "./list.js";
import { complain, tell } from "./notices.js";
import { onNews, project, sourcesIn } from "./project.js";
import { saveCopyButton } from "./saving.js";
import { send } from "./server.js";
import { view } from "./view.js";

const MOST_STRIPS = 3; // of one kind; more are summed up or folded

const ASKING = { column: "Choose the column…", encoding: "Choose the encoding…", split: "Choose how to read it…" };

let sizes = new Map(); // how many entries each source has
let withWords = new Set(); // the sources that have an entry which was parsed

const named = (name, ...rest) => h("span.grows", null, h("strong", { dir: "auto" }, name), " ", rest);
const clause = (message) => message.replace(/(?<![.?!])$/, ".");
const onFile = (command, text, source, more) => button(command, text, { "data-sources": source.id, "aria-label": `${text}: ${source.name}`, ...more });
const ocrButton = (source) => source.scanned && !source.options.ocr && onFile("reading", "Read it by OCR…", source, { class: "main" });

/** A file of records that was dropped on the page may have been meant for looking references up. */
const libraryButton = (source) => sizes.has(source.id) && !withWords.has(source.id) && source.state === "read" && onFile("as-library", "Use it as a library", source, { title: "Look the other references up in it, and do not list its own" });

function failureStrip(source) {
  const { option, message } = source.failure;
  const remedy = ocrButton(source) || (option ? onFile("reading", ASKING[option], source, { class: "main" }) : onFile("retry", "Try again", source));
  const looks = { "data-key": source.id, class: option || source.scanned ? "asking" : "bad", role: "alert" };
  return h("div.strip", looks, named(`${source.name}:`, clause(message)), remedy, onFile("remove-sources", "Close", source));
}

function lossStrip(source) {
  const losses = source.losses.length ? source.losses : ["no references were found in it"];
  return h("div.strip.asking", { "data-key": source.id }, named(`${source.name}:`, clause(losses.join("; "))), ocrButton(source));
}

function refusalStrip([key, { name, problem }]) {
  const close = button("forget-arrival", "Close", { "data-arrival": key });
  return h("div.strip.bad", { "data-key": `new ${key}`, role: "alert" }, named(`${name}:`, clause(problem)), close);
}

const folded = (strips, key, summary) => (strips.length > MOST_STRIPS ? h("details.strip.asking.many", { "data-key": key }, h("summary", null, summary), strips) : strips);

let mostAtOnce = 0;

/** One strip for all that is on its way. */
function progressStrip() {
  const [waiting, sent] = [sourcesIn("waiting"), [...arriving.values()].filter(({ problem }) => !problem)];
  const left = waiting.length + sent.length + project.arriving;
  mostAtOnce = left && Math.max(mostAtOnce, left);
  if (!left) return null;
  const name = (waiting[0] ?? sent[0])?.name ?? "";
  const [done, all] = mostAtOnce > 1 ? [mostAtOnce - left, mostAtOnce] : (waiting[0]?.progress ?? []);
  const text =
    mostAtOnce > 1
      ? named(`${number(done)} of ${count(all, "file")} read.`, h("span.quiet", null, name))
      : named(name, all ? `${number(done)} of ${count(all, "reference")} parsed…` : waiting[0]?.options.ocr ? "is being read by OCR, which takes some seconds a page…" : "is being read…");
  const bar = h("progress", { "aria-label": "Reading", ...(all && { max: all, value: done }) });
  const trouble = project.trouble && h("p.problem", { role: "alert" }, sentence(project.trouble));
  return h("div.strip", { "data-key": "progress" }, text, bar, button("stop-adding", "Cancel"), trouble);
}

function fileRow(source, size) {
  const what = h("span.quiet", null, source.state === "library" ? "a library to look references up in" : count(size, "reference"));
  const reading = source.state === "read" && (source.scanned || !/\.(pdf|docx|odt)$/i.test(source.name)) && onFile("reading", "Read differently…", source);
  const remarks = source.messages.map((message) => h("p.quiet", null, sentence(message)));
  return h("li", { "data-key": source.id }, h("div.row", null, named(source.name, what), libraryButton(source), reading, onFile("remove-sources", "Remove", source)), remarks);
}

function removedRow(source) {
  const reread = project.sources.some(({ options }) => options?.instead_of === source.id);
  const name = named(source.name, h("span.quiet", null, reread ? "as it was read before, with its corrections" : "was removed, but is still in the project's file"));
  return h("li.row", { "data-key": source.id }, name, !reread && onFile("restore-sources", "Restore", source), onFile("delete-sources", "Delete for good", source));
}

function filesPanel(present, removed) {
  const remarks = present.flatMap((source) => source.messages).length;
  const parts = [
    present.length === 1 ? present[0].name : present.length > 1 && count(present.length, "file"),
    remarks > 0 && `${count(remarks, "remark")} on the reading`,
    removed.length > 0 && count(removed.length, "removed file"),
  ];
  // A folder may have thousands, so they are drawn only while they are in sight.
  const rows = $(".files")?.open && [
    present.map((source) => fileRow(source, sizes.get(source.id) ?? 0)),
    removed.map(removedRow),
    h(
      "li.row.end",
      null,
      removed.length > 1 && button("delete-sources", "Delete all removed files for good", { "data-sources": removed.map(({ id }) => id).join() }),
      saveCopyButton(),
    ),
  ];
  return h("details.files", null, h("summary", null, parts.filter(Boolean).join(" · ")), h("ul", null, rows));
}

const isLossy = (source) => source.losses.length > 0 || !sizes.has(source.id);
export const anyLoss = () => sourcesIn("read").some(isLossy);

export function drawFiles(any) {
  $("#intake").hidden = any && !view.adding;
  const failures = [...sourcesIn("failed").map(failureStrip), ...[...arriving].filter(([, { problem }]) => problem).map(refusalStrip)];
  const losses = sourcesIn("read").filter(isLossy).map(lossStrip);
  patch(
    $("#sources"),
    progressStrip(),
    folded(failures, "failures", `${count(failures.length, "file")} could not be added`),
    folded(losses, "losses", `References may be missing from ${count(losses.length, "file")}`),
  );
  const [present, removed] = [[...sourcesIn("read"), ...sourcesIn("library")], sourcesIn("removed")];
  patch($("#read"), present.length + removed.length > 0 && filesPanel(present, removed));
}

let known = null;

onNews(() => {
  sizes = new Map();
  for (const entry of project.entries.values()) sizes.set(entry.source, (sizes.get(entry.source) ?? 0) + !entry.removed);
  withWords = new Set([...project.entries.values()].filter(({ parsed }) => parsed).map(({ source }) => source));
  const done = sourcesIn("read").filter(({ id }) => known && !known.has(id));
  known = new Set(project.sources.filter(({ state }) => state !== "waiting" && state !== "failed").map(({ id }) => id));
  if (done.length !== 1 || mostAtOnce > 1) return;
  const [{ id, name }] = done;
  const offers = sourcesIn("read").length > 1 && [button("show-file", "Show", { "data-sources": id }), libraryButton(done[0])];
  tell(`Found ${count(sizes.get(id) ?? 0, "reference")} in ${name}.`, offers);
});

const idsOf = ({ dataset }) => dataset.sources.split(",").map(Number);
const namesOf = (ids) => (ids.length > 1 ? count(ids.length, "file") : project.sources.find(({ id }) => id === ids[0]).name);

Object.assign(commands, {
  async "remove-sources"(pressed) {
    const sources = idsOf(pressed);
    const [name, wasFailed] = [namesOf(sources), sourcesIn("failed").some(({ id }) => id === sources[0])];
    if ((await act({ action: "remove-sources", sources })) && !wasFailed) tell(`Removed ${name}.`, undoButton());
  },
  "restore-sources": (pressed) => act({ action: "restore-sources", sources: idsOf(pressed) }),
  async "delete-sources"(pressed) {
    const sources = idsOf(pressed);
    const name = namesOf(sources);
    if (!confirm(`Delete ${name} for good, with the corrections and any model that learnt from them? This cannot be undone.`)) return;
    if (await act({ action: "delete-sources", sources })) tell(`Deleted ${name}.`);
  },
  async "stop-adding"() {
    for (const [key, { problem }] of arriving) if (!problem) arriving.delete(key);
    await send("/project/arriving", () => ({ method: "DELETE" })).catch(complain);
  },
  "show-file": (pressed) => choose({ filter: "all", query: "", source: idsOf(pressed)[0] }),
  "forget-arrival": ({ dataset }) => view.draw(arriving.delete(dataset.arrival)),
});

$("#read").addEventListener("toggle", () => view.draw(), true);
