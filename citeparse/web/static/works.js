// The dialog in which a citation in a note is given the work that it repeats.

import { placeOf } from "./card.js";
import { about, act } from "./corrections.js";
import { $, button, commands, h, patch } from "./dom.js";
import { focusWords, goTo } from "./list.js";
import { inFileOrder, liveEntries, textOf } from "./project.js";
import { current, holds, termsOf } from "./view.js";

const MOST_SHOWN = 30;
const TEXT_CHARACTERS = 300;
let citation;

/** The earlier works that hold the words searched for. Those that have the citation's first word lead, then the nearest. */
function drawWorks() {
  const [terms, opening] = [termsOf($("#work-search").value), termsOf(/\p{L}{3,}/u.exec(textOf(citation))?.[0] ?? "")];
  const earlier = liveEntries().filter((entry) => entry.source === citation.source && inFileOrder(entry, citation) < 0);
  const works = earlier.filter((entry) => !entry.removed && !entry.work && holds(entry, terms));
  const rank = (entry) => (entry.short ? 2 : 0) + !holds(entry, opening);
  const rows = works.sort((a, b) => rank(a) - rank(b) || inFileOrder(b, a)).slice(0, MOST_SHOWN).map((entry) => {
    const place = h("span.quiet", null, placeOf(entry), entry.id === citation.work && " · ✓ chosen now");
    return button("link-to", [place, h("span", { dir: "auto" }, textOf(entry).slice(0, TEXT_CHARACTERS))], { "data-key": entry.id });
  });
  patch($("#work-rows"), rows.length ? rows : h("p.quiet", null, "No such work is cited before it."));
}

Object.assign(commands, {
  link() {
    citation = current();
    $("#works-text").textContent = textOf(citation).slice(0, TEXT_CHARACTERS);
    $("#work-search").value = "";
    drawWorks();
    $("#works").showModal();
  },
  "link-to"({ dataset }) {
    $("#works").close();
    focusWords();
    act({ action: "link", ...about(citation), work: dataset.key ? Number(dataset.key) : null });
  },
  "to-work": () => goTo(current().work),
});

$("#work-search").addEventListener("input", drawWorks);
