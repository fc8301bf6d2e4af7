// What is wrong with a manuscript's citations, each with its sentence.

import { $, button, commands, count, h, option, patch, sentence } from "./dom.js";
import { goTo } from "./list.js";
import { manuscripts, onNews, project, textOf } from "./project.js";
import { request, whenQuiet } from "./server.js";
import { current, view } from "./view.js";

const CHARACTERS = 140;
const addressOf = (id) => `/project/sources/${id}/findings`;

/** The last report, with the id of its `source`. */
let report = null;

function sentenceOf({ marker, context, page }) {
  const at = context.indexOf(marker);
  const text = at < 0 ? context : [context.slice(0, at), h("mark", null, marker), context.slice(at + marker.length)];
  return h("blockquote", { dir: "auto" }, text, page && h("span.quiet", null, ` (page ${page})`));
}

function findingOf({ message, entries, sentences }) {
  const shown = entries.map((id) => project.entries.get(id)).filter(Boolean);
  const links = shown.map((entry) => button("to-entry", textOf(entry).slice(0, CHARACTERS), { class: "entry", "data-key": entry.id, dir: "auto", title: "Go to this entry" }));
  return h("li", null, h("p", null, message), sentences.map(sentenceOf), links);
}

function drawReport({ citations, findings, doubts, unchecked }) {
  const section = (title, items) => items.length > 0 && [h("h3", null, title), h("ul", null, items)];
  patch(
    $("#report"),
    h("p", null, citations > 0 && `${count(citations, "citation")} in the text. `, !findings.length && h("strong", null, "Nothing was found to be wrong.")),
    section(count(findings.length, "finding"), findings.map(findingOf)),
    section("Perhaps our misreading, so check these entries first", doubts.map(findingOf)),
    section("Not checked", unchecked.map((text) => h("li.quiet", null, sentence(text)))),
  );
}

async function load() {
  const source = Number($("#manuscript").value);
  patch($("#report"), h("p.quiet", null, "Checking…"));
  try {
    const answer = await (await request(addressOf(source))).json();
    if (source !== Number($("#manuscript").value)) return;
    drawReport((report = { ...answer, source }));
    view.draw();
  } catch (error) {
    patch($("#report"), h("p.problem", null, sentence(error.message)));
  }
}

export function findingsButton() {
  const all = manuscripts();
  const counted = all.length === 1 && report?.source === all[0].id && report.findings.length;
  return all.length > 0 && button("findings", counted ? `${count(counted, "finding")} in the manuscript…` : "Check the citations…");
}

// One manuscript is checked unasked. Many are more likely papers from which references are being gathered.
const recount = whenQuiet(
  () => manuscripts().length === 1 && addressOf(manuscripts()[0].id),
  (answer) => view.draw((report = { ...answer, source: manuscripts()[0]?.id })),
);
onNews(recount);

Object.assign(commands, {
  findings() {
    const all = manuscripts();
    patch($("#manuscript"), all.map(({ id, name }) => option(id, name)));
    Object.assign($("#manuscript"), { value: (all.find(({ id }) => id === current()?.source) ?? all[0]).id, hidden: all.length < 2 });
    $("#findings").showModal();
    load();
  },
  "to-entry"({ dataset }) {
    $("#findings").close();
    goTo(Number(dataset.key));
  },
});

$("#manuscript").addEventListener("change", load);
