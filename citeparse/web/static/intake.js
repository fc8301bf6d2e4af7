// Adding files, folders and pasted lists.

import { $, commands, count, number } from "./dom.js";
import { complain, tell } from "./notices.js";
import { project } from "./project.js";
import { json, link, request, upload } from "./server.js";
import { view } from "./view.js";

const UNSEEN = /^(\.|~\$|__MACOSX)/; // hidden files, Word's lock files, and what macOS adds to an archive
const MOST_NAMED = 3;

/** The files that the server does not have: on their way, or turned down with a `problem`. */
export const arriving = new Map();
let arrivals = 0;

/** Says whether it was added. One that is taken out of `arriving` before its turn is not sent. */
export async function add(name, blob, options = {}) {
  const key = String((arrivals += 1));
  const arrival = { name };
  arriving.set(key, arrival);
  link.uploading += 1;
  try {
    if (blob.size > project.largest) throw new Error(`is larger than ${number(project.largest / 1e6)} MB; add it in parts`);
    const read = () => blob.arrayBuffer().catch(() => Promise.reject(new Error("cannot be opened")));
    const wanted = () => arriving.has(key);
    const onTaken = () => arriving.delete(key); // before the news of it is drawn, or it would be counted twice
    await upload("/project/sources", async () => wanted() && { body: await read(), query: { name, ...options }, wanted, onTaken });
  } catch (error) {
    arrival.problem = error.message.replace(`${name}: `, "");
  }
  link.uploading -= 1;
  view.draw();
  return !arrival.problem;
}

/** `files` are pairs of a name and a file. */
function addFiles(files) {
  for (const [name, file] of files) add(name, file);
  view.draw((view.adding = false));
  scrollTo(0, 0);
}

/** Each is named by its path, which tells it from a namesake. */
async function filesUnder(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  const [reader, inside] = [entry.createReader(), []];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) inside.push(...some);
  const visible = inside.filter(({ name }) => !UNSEEN.test(name)).sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(visible.map(filesUnder))).flat();
}

async function documentsIn(folder) {
  const files = await filesUnder(folder);
  const others = await (await request("/project/passed-over", { method: "POST", ...json(files.map(([name]) => name)) })).json();
  const named = others.slice(0, MOST_NAMED).join(", ") + (others.length > MOST_NAMED ? "…" : ".");
  if (others.length) tell(`Passed over ${count(others.length, "file")} of other kinds: ${named}`);
  const passedOver = new Set(others);
  return files.filter(([name]) => !passedOver.has(name));
}

function openIntake() {
  view.adding = true;
  view.draw();
  scrollTo(0, 0);
}

let pasting = false;

Object.assign(commands, {
  add() {
    if (view.adding) return view.draw((view.adding = false));
    openIntake();
    $("[data-do=choose]").focus();
  },
  choose: () => $("#files").click(),
  async paste() {
    const text = $("#pasted").value;
    if (pasting) return;
    if (!text.trim()) return $("#pasted").focus(), tell("Paste some references into the box first.");
    const numbers = project.sources.map(({ name }) => Number(/^Pasted list (\d+)$/.exec(name)?.[1] ?? 0));
    pasting = true;
    const added = await add(`Pasted list ${Math.max(0, ...numbers) + 1}`, new Blob([text]), { split: $("#split").value });
    pasting = false;
    if (!added) return;
    $("#pasted").value = $("#pasted").value.replace(text, "");
    document.activeElement.blur();
    view.draw((view.adding = Boolean($("#pasted").value.trim())));
  },
});

$("#files").addEventListener("change", ({ target }) => {
  addFiles([...target.files].map((file) => [file.name, file]));
  target.value = "";
});

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.toggle("receiving", !$("#catalogues").open);
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || document.body.classList.remove("receiving"));
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("receiving");
  if ($("#catalogues").open) return [...event.dataTransfer.files].forEach((file) => add(file.name, file, { library: true }));
  const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? documentsIn(entry) : [[file.name, file]];
  });
  Promise.all(dropped).then((files) => addFiles(files.flat()), complain);
});

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!text.trim() || $("dialog[open]") || document.activeElement.matches("input, textarea")) return;
  event.preventDefault();
  openIntake();
  $("#pasted").value = [$("#pasted").value.trimEnd(), text].filter(Boolean).join("\n");
  $("[data-do=paste]").focus();
});

// A second paste at the end of the box begins a line of its own, unless it is only a word or an address.
$("#pasted").addEventListener("paste", ({ target, clipboardData }) => {
  const isReference = clipboardData.getData("text/plain").trim().split(/\s+/).length > 3;
  if (isReference && target.selectionStart === target.value.length && /\S$/.test(target.value)) target.value += "\n";
});
