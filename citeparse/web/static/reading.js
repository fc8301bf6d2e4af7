// The dialog in which a file's column, encoding, layout or OCR is chosen, with a preview of what that gives.

import { $, commands, count, h, option, patch, sentence } from "./dom.js";
import { clearNotice, complain } from "./notices.js";
import { project } from "./project.js";
import { json, request, send } from "./server.js";

const ENCODINGS = {
  "utf-8": "Unicode (UTF-8)",
  "utf-16": "Unicode (UTF-16)",
  "utf-32": "Unicode (UTF-32)",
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
const LONGEST_HEADING = 80;
const languageNames = new Intl.DisplayNames("en", { type: "language" });

const form = $("#reading form");
let source;
let attempts = 0;

function choices() {
  const values = new FormData(form);
  if (source.scanned) return { ocr: values.getAll("ocr").join("+") };
  return { split: values.get("split"), encoding: values.get("encoding"), column: values.get("column") || null };
}

function show(content, problem) {
  patch($("#reading-preview"), content);
  $("#reading-problem").textContent = problem ? sentence(problem) : "";
  $("#read-it").disabled = !content;
}

function offerColumns(columns, chosen) {
  form.column.parentNode.hidden = !columns.length;
  patch(form.column, option("", "Choose…"), columns.map((name) => option(name, name.slice(0, LONGEST_HEADING))));
  form.column.value = chosen ?? "";
}

async function preview() {
  const [attempt, chosen] = [(attempts += 1), choices()];
  $("#read-it").disabled = true;
  try {
    const { texts, count: all, failure, columns } = await (await request(`/project/sources/${source.id}/preview`, { method: "POST", ...json(chosen) })).json();
    if (attempt !== attempts) return;
    if (columns.length >= form.column.length) offerColumns(columns, chosen.column);
    if (failure) return show(null, failure.option === "column" ? "choose the column that holds the references" : failure.message);
    show([h("p.quiet", null, `That gives ${count(all, "reference")}, such as:`), h("ul", null, texts.map((text) => h("li", { dir: "auto" }, text)))]);
  } catch (error) {
    if (attempt === attempts) show(null, error.message);
  }
}

/** Tesseract's name for a language begins with its ISO code, as in "chi_sim". */
function languageName(code) {
  const [language, ...variant] = code.split("_");
  return [/^[a-z]{3}$/.test(language) ? languageNames.of(language) : language, ...variant].join(" ");
}

async function offerLanguages() {
  try {
    const installed = await (await request("/project/ocr-languages")).json();
    const box = (code) => h("label", null, h("input", { type: "checkbox", name: "ocr", value: code, checked: code === "eng" }), ` ${languageName(code)}`);
    show([h("p", null, "Tick the languages of the document. The text is recognised on this machine."), h("div.row", null, installed.map(box))]);
  } catch (error) {
    show(null, error.message);
  }
}

const readAgain = (id, options) => send(`/project/sources/${id}`, () => json(options)).catch(complain);

Object.assign(commands, {
  reading({ dataset }) {
    source = project.sources.find(({ id }) => id === Number(dataset.sources));
    const { option: asked, choices: offered } = source.failure ?? {};
    const chosen = { split: "auto", encoding: "utf-8", ...source.options, ...(asked && asked !== "column" && { [asked]: offered[0] }) };
    $("#reading-title").textContent = `${source.scanned ? "Read by OCR" : "How to read"}: ${source.name}`;
    $("#reading-options").hidden = source.scanned;
    $("#reading-warning").hidden = source.state !== "read";
    patch(form.encoding, Object.entries(ENCODINGS).map((pair) => option(...pair)));
    form.split.value = chosen.split;
    form.encoding.value = chosen.encoding;
    offerColumns(asked === "column" ? offered : [chosen.column].filter(Boolean), chosen.column);
    show(null);
    $("#reading").showModal();
    if (source.scanned) offerLanguages();
    else preview();
  },
  "as-library"({ dataset }) {
    clearNotice();
    readAgain(dataset.sources, { library: true });
  },
  retry: ({ dataset }) => readAgain(dataset.sources, {}),
});

form.addEventListener("change", () => (source.scanned ? ($("#read-it").disabled = !choices().ocr) : preview()));
form.addEventListener("submit", () => readAgain(source.id, choices()));
