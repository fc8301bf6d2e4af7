// One entry on the page. The one in hand also has its tools, its neighbours and the picture of its place.

import { button, h, sentence } from "./dom.js";
import { matchOf, verdictOf } from "./matches.js";
import { mergedInto, neighbour, project, sourceOf, sourcesIn, textOf } from "./project.js";
import { draftsOf, formOf, recordOf, repeatOf } from "./record.js";
import { token } from "./token.js";
import { selected, view } from "./view.js";
import { variableName } from "./vocabulary.js";
import { doubtsOf, labeller, wordsOf } from "./words.js";

const MOST_PICTURES = 3;
const PIXELS_FOR_A_POINT = 1.45;
const PICTURE_DELAY_MS = 120; // no picture is drawn for an entry that is only passed on the way
const NEIGHBOUR_CHARACTERS = 200;

function statusOf(entry) {
  if (entry.removed) return ["removed", "✕ Removed"];
  if (draftsOf(entry).some(({ refused }) => refused)) return ["unsaved", "! What was typed is not saved"];
  if (mergedInto(entry)) return ["repeat", "↩ Merged into another entry"];
  if (entry.checked) return ["checked", "✓ Checked"];
  if (entry.relabelled || entry.linked || entry.edited.length) return ["corrected", "✎ Corrected, not yet checked"];
  if (entry.work) return ["repeat", "↩ Repeats a work"];
  return entry.doubtful ? ["doubtful", "? Doubtful"] : ["unchecked", "Unchecked"];
}

export function placeOf(entry) {
  const file = sourcesIn("read").length > 1 && sourceOf(entry).name;
  const places = [file, entry.page && `page ${entry.page}`, entry.footnote && `footnote ${entry.footnote}`];
  return [...places, !entry.footnote && `${entry.page || entry.listed || !entry.parsed ? "entry" : "line"} ${entry.line}`].filter(Boolean).join(" · ");
}

function reasonsOf(entry, status) {
  const reasons = doubtsOf(entry).map(({ field, reason }) => [field && h("strong", null, `${variableName(field)}: `), sentence(reason)]);
  if (entry.error && !entry.checked) reasons.unshift(sentence(entry.error));
  if (!reasons.length && status === "doubtful") reasons.push("citeparse is unsure of this one as a whole.");
  return reasons.length > 0 && h("ul.reasons", null, reasons.map((reason) => h("li", null, reason)));
}

const pictureDelay = { id: null, done: false };

function picturesOf(entry) {
  if (!entry.pictures.length) return null;
  if (pictureDelay.id !== entry.id) {
    clearTimeout(pictureDelay.timer);
    const timer = setTimeout(() => view.draw((pictureDelay.done = true)), PICTURE_DELAY_MS);
    Object.assign(pictureDelay, { id: entry.id, done: false, timer });
  }
  const images = entry.pictures.slice(0, MOST_PICTURES).map(({ box, width, height }) => {
    // An `img` can send no header, so the token is in its address.
    const address = `/project/picture?${new URLSearchParams({ digest: sourceOf(entry).digest, ...box, token: token() })}`;
    const size = { width: Math.round(width * PIXELS_FOR_A_POINT), height: Math.round(height * PIXELS_FOR_A_POINT) };
    const alt = pictureDelay.done ? `The reference as it is printed on page ${box.page}` : "";
    return h("img", { "data-key": address, src: pictureDelay.done && address, alt, ...size });
  });
  return h("figure", null, h("figcaption.quiet", null, `As printed on page ${entry.page}`), images);
}

function neighboursOf(entry) {
  const rows = [[-1, "Before it"], [1, "After it"]].map(([side, where]) => {
    const other = neighbour(entry, side);
    if (!other) return null;
    const join = button("join", "Join", { "data-side": side, "aria-label": `Join with the entry ${where.toLowerCase()}` });
    const text = textOf(other).slice(0, NEIGHBOUR_CHARACTERS);
    return h("div.neighbour", { "data-key": where }, h("span.quiet", null, where), h("span.text", { dir: "auto", title: text }, text), join);
  });
  return h("div.neighbours", null, rows);
}

function toolsOf(entry) {
  if (entry.removed) return h("div.tools.row.end", null, button("remove", "Restore", { class: "main", key: "Delete" }));
  return h(
    "div.tools.row.end",
    null,
    entry.footnote !== null && button("link", "Choose the work…", { title: "Say which work, cited earlier, it repeats" }),
    entry.work && button("to-work", "Go to the work"),
    entry.before && button("revert", "Take back this change"),
    mergedInto(entry) && button("to-merged", "Go to that entry"),
    entry.mergedInto && button("unmerge", "Unmerge"),
    entry.parsed && !mergedInto(entry) && button("split", "Split here", { class: !selected()?.first && "idle", title: "Begin a new reference at the selected word" }),
    button("remove", "Remove", { title: "It is no reference. It can be restored" }),
    entry.checked && button("uncheck", "Uncheck"),
    h(
      "span.foremost.row.end",
      null,
      button("undo", "Undo", { class: "narrow", off: !project.undo }),
      button("check", entry.checked ? "Next" : "Mark as checked", { class: "main", key: "Enter" }),
    ),
  );
}

export function cardOf(entry) {
  const inHand = entry.id === view.current;
  const open = inHand && !entry.removed && !mergedInto(entry);
  const [status, statusText] = statusOf(entry);
  return h(
    "article.card",
    { class: [status, inHand && "current"], "data-key": entry.id, "aria-current": inHand && "true" },
    h(
      "div.about",
      null,
      h("span.status", null, statusText),
      verdictOf(entry),
      entry.before && h("span.learnt", null, "Changed by learning"),
      h("span.quiet.where", null, placeOf(entry)),
    ),
    h("div.left", null, wordsOf(entry, inHand), reasonsOf(entry, status), open && [entry.parsed && !entry.work && labeller(), matchOf(entry), picturesOf(entry), entry.parsed && neighboursOf(entry)]),
    h("div.right", null, entry.work ? repeatOf(entry, open) : open ? formOf(entry) : recordOf(entry), inHand && toolsOf(entry)),
  );
}
