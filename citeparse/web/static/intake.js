// Adding files and pasted lists, and showing how far each has come.

import { act, undoButton } from "./corrections.js";
import { $, button, commands, count, h, number, option, patch, sentence } from "./dom.js";
import { complain, tell } from "./notices.js";
import { onNews, project } from "./project.js";
import { json, link, send, upload } from "./server.js";
import { view } from "./view.js";

const ENCODINGS = {
  cp1252: "Western European",
  cp1250: "Central European",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  mac_roman: "Western, from an old Mac",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  cp932: "Japanese",
  cp949: "Korean",
};

/** The files that the server does not have: on their way, or turned down with a `problem`. */
const arriving = new Map();
let arrivals = 0;

/** Says whether it was added. */
async function add(name, blob, split = "auto") {
  const key = String((arrivals += 1));
  arriving.set(key, { name });
  link.uploading += 1;
  view.draw();
  try {
    if (blob.size > project.largest) throw new Error(`is larger than ${number(project.largest / 1e6)} MB; add it in parts`);
    const read = () => blob.arrayBuffer().catch(() => Promise.reject(new Error("cannot be opened")));
    await upload("/project/sources", async () => ({ body: await read(), query: { name, split } }));
    arriving.delete(key);
  } catch (error) {
    arriving.get(key).problem = error.message.replace(`${name}: `, "");
  }
  link.uploading -= 1;
  view.draw();
  return !arriving.has(key);
}

function addFiles(files) {
  view.adding = false;
  for (const file of files) add(file.name, file);
  scrollTo(0, 0);
}

async function filesUnder(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const [reader, inside] = [entry.createReader(), []];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) inside.push(...some);
  const visible = inside.filter(({ name }) => !name.startsWith(".")).sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(visible.map(filesUnder))).flat();
}

function questionOf({ id, failure: { option: asked, choices } }) {
  if (!asked) return null;
  const options = choices ? choices.map((name) => option(name, name)) : Object.entries(ENCODINGS).map((pair) => option(...pair));
  if (choices?.length > 1) options.unshift(option("", "Choose…"));
  const choice = h("select", { name: asked, "aria-label": asked, hidden: options.length === 1 && asked !== "column" }, options);
  return [choice, button("read-again", "Read it", { class: "main", "data-source": id })];
}

const removal = (source, text) => button("remove-source", text, { "data-source": source.id, "aria-label": `${text}: ${source.name}` });
const named = (name, ...rest) => h("span.grows", null, h("strong", { dir: "auto" }, name), " ", rest);
const clause = (message) => message.replace(/(?<![.?!])$/, ".");

function stripOf(source) {
  const key = { "data-key": source.id };
  if (source.state === "failed") {
    const looks = { ...key, class: source.failure.option ? "asking" : "bad", role: "alert" };
    return h("div.strip", looks, named(`${source.name}:`, clause(source.failure.message)), questionOf(source), removal(source, "Close"));
  }
  const [done, all] = source.progress ?? [];
  const stage = !source.progress ? "is waiting…" : all ? `${number(done)} of ${count(all, "reference")} parsed…` : "is being read…";
  const bar = source.progress && h("progress", { "aria-label": source.name, ...(all && { max: all, value: done }) });
  return h("div.strip", key, named(source.name, stage), bar, removal(source, "Cancel"));
}

function stripOfArrival([key, { name, problem }]) {
  if (!problem) return h("div.strip", { "data-key": `new ${key}` }, named(name, "is being added…"));
  const close = button("forget-arrival", "Close", { "data-arrival": key });
  return h("div.strip.bad", { "data-key": `new ${key}`, role: "alert" }, named(`${name}:`, clause(problem)), close);
}

function filesOf(read) {
  const sizes = new Map(read.map(({ id }) => [id, 0]));
  for (const entry of project.entries.values()) if (!entry.removed) sizes.set(entry.source, sizes.get(entry.source) + 1);
  const rows = read.map((source) =>
    h(
      "li",
      { "data-key": source.id },
      h("div.row", null, named(source.name, h("span.quiet", null, count(sizes.get(source.id), "reference"))), removal(source, "Remove")),
      source.messages.map((message) => h("p.quiet", null, sentence(message))),
    ),
  );
  const remarks = read.flatMap((source) => source.messages).length;
  const summary = [read.length > 1 ? count(read.length, "file") : read[0].name, remarks > 0 && ` · ${count(remarks, "remark")} on the reading`];
  return h("details.files", null, h("summary", null, summary), h("ul", null, rows));
}

export function drawIntake(any) {
  $("#intake").hidden = any && !view.adding;
  const read = project.sources.filter(({ state }) => state === "read");
  const strips = [...project.sources.filter(({ state }) => state !== "read").map(stripOf), ...[...arriving].map(stripOfArrival)];
  patch($("#sources"), strips);
  patch($("#read"), read.length > 0 && filesOf(read));
}

let waiting = new Set();

onNews(() => {
  const done = project.sources.filter(({ id, state }) => state === "read" && waiting.has(id)).at(-1);
  waiting = new Set(project.sources.filter(({ state }) => state === "waiting").map(({ id }) => id));
  if (!done) return;
  const found = [...project.entries.values()].filter(({ source }) => source === done.id).length;
  tell(`Found ${count(found, "reference")} in ${done.name}.`);
});

function openIntake() {
  view.adding = true;
  view.draw();
  scrollTo(0, 0);
}

Object.assign(commands, {
  add() {
    if (view.adding) return view.draw((view.adding = false));
    openIntake();
    $("[data-do=choose]").focus();
  },
  choose: () => $("#files").click(),
  async paste() {
    const text = $("#pasted").value;
    if (!text.trim()) return $("#pasted").focus(), tell("Paste some references into the box first.");
    const numbers = project.sources.map(({ name }) => Number(/^Pasted list (\d+)$/.exec(name)?.[1] ?? 0));
    if (!(await add(`Pasted list ${Math.max(0, ...numbers) + 1}`, new Blob([text]), $("#split").value))) return;
    $("#pasted").value = "";
    document.activeElement.blur();
    view.draw((view.adding = false));
  },
  "read-again"(pressed) {
    const choice = pressed.parentNode.querySelector("select");
    if (!choice.value) return choice.focus();
    send(`/project/sources/${pressed.dataset.source}`, () => json({ [choice.name]: choice.value })).catch(complain);
  },
  async "remove-source"({ dataset }) {
    const { id, name, state } = project.sources.find((source) => source.id === Number(dataset.source));
    if ((await act({ action: "remove-source", source: id })) && state === "read") tell(`Removed ${name}.`, undoButton());
  },
  "forget-arrival": ({ dataset }) => view.draw(arriving.delete(dataset.arrival)),
});

$("#files").addEventListener("change", ({ target }) => {
  addFiles([...target.files]);
  target.value = "";
});

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("receiving");
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || document.body.classList.remove("receiving"));
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("receiving");
  const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : item.getAsFile();
  });
  Promise.all(dropped).then((files) => addFiles(files.flat()), complain);
});

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!text.trim() || $("dialog[open]") || document.activeElement.matches("input, textarea")) return;
  event.preventDefault();
  openIntake();
  $("#pasted").value += text;
  $("[data-do=paste]").focus();
});
