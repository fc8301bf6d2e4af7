// Entries that are likely to be of one work, side by side.

import { placeOf } from "./card.js";
import { about, act } from "./corrections.js";
import { $, button, commands, count, h, patch } from "./dom.js";
import { goTo } from "./list.js";
import { changeDetector, onNews, project, sourceOf, sourcesIn, textOf } from "./project.js";
import { whenQuiet } from "./server.js";
import { current, view } from "./view.js";
import { COMMON_VARIABLES, inOrderOf, typeName, variableName } from "./vocabulary.js";

const CHARACTERS = 400;

let found = [];
let passed = 0; // how many pairs were left for later

/** The search takes seconds in a long list, so what was decided since then is left out here. */
function pairs() {
  const isOpen = (entry) => entry && !entry.removed && !entry.mergedInto && sourceOf(entry)?.state === "read";
  const isApart = (one, other) => one.distinctFrom.includes(other.id);
  const entries = found.map((ids) => ids.map((id) => project.entries.get(id)));
  return entries.filter(([a, b]) => isOpen(a) && isOpen(b) && !isApart(a, b) && !isApart(b, a));
}

const inHand = (all = pairs()) => all[passed % all.length];

function tableOf(pair) {
  const variables = inOrderOf(COMMON_VARIABLES, new Set(pair.flatMap((entry) => Object.keys(entry.fields))));
  const cells = (content) => pair.map((entry, side) => h("td", { dir: "auto" }, content(entry, side)));
  const rows = variables.map((name) => {
    const text = ({ fields }) => (name === "type" ? typeName(fields.type) : (fields[name] ?? "–").slice(0, CHARACTERS));
    return h("tr", { class: pair[0].fields[name] !== pair[1].fields[name] && "differs" }, h("th", null, variableName(name)), cells(text));
  });
  return h(
    "table.pair",
    null,
    h("tr", null, h("th", null, "As printed"), cells((entry) => [h("p.quiet", null, placeOf(entry)), textOf(entry).slice(0, CHARACTERS)])),
    rows,
    h("tr", null, h("th"), cells((_, side) => button("merge", "Merge, and keep this", { class: "main", "data-side": side }))),
  );
}

export function drawDuplicates() {
  const all = pairs();
  if ($("#duplicates").open) {
    $("#duplicates-title").textContent = all.length ? `Are these one work? (${count(all.length, "pair")} left)` : "No likely duplicates are left";
    patch($("#pair"), all.length > 0 && tableOf(inHand(all)));
    patch($("#pair-tools"), all.length > 1 && button("pass-pair", "Later"), all.length > 0 && button("keep-apart", "They are different works"), button("close", "Close"));
  }
  return all.length > 0 && button("duplicates", `${count(all.length, "likely duplicate")}…`);
}

const search = whenQuiet("/project/duplicates", (answer) => view.draw((found = answer)));
const filesChanged = changeDetector();

onNews(() => {
  const files = `${project.run} ${sourcesIn("read").map(({ id }) => id)} ${project.entries.size} ${project.lesson?.model}`;
  if (filesChanged(files) && project.entries.size > 1) search();
});

async function decide(action, side) {
  const pair = inHand();
  if ((await act({ action, ...about(pair[side]), other: pair[1 - side].id })) && !pairs().length) search();
}

Object.assign(commands, {
  duplicates() {
    passed = 0;
    $("#duplicates").showModal();
    view.draw();
  },
  merge: ({ dataset }) => decide("merge", Number(dataset.side)),
  "keep-apart": () => decide("keep-apart", 0),
  "pass-pair": () => view.draw((passed += 1)),
  unmerge: () => act({ action: "unmerge", ...about(current()) }).then(search),
  "to-merged": () => goTo(current().mergedInto),
});
