// The list of entries, a page at a time, with its filters and the count of what is left.

import { cardOf } from "./card.js";
import { $, button, commands, count, h, morph, number, option, patch } from "./dom.js";
import { anyLoss } from "./files.js";
import { liveEntries, mergedInto, project, sourcesIn } from "./project.js";
import { draftsOf } from "./record.js";
import { FILTERS, PAGE_SIZE, arrange, current, found, reveal, view } from "./view.js";

const ALWAYS_OFFERED = ["all", "doubtful", "unchecked", "checked"];
const ROOM_FOR_A_NOTICE = 72; // pixels

let cards = new Map();

/** Only the entry in hand and those that have changed are drawn again. */
function cardFor(id, severalFiles) {
  const entry = project.entries.get(id);
  const stamp = id === view.current ? null : JSON.stringify([severalFiles, project.matches[id], !mergedInto(entry), draftsOf(entry)]);
  const old = cards.get(id);
  if (old && old.entry === entry && stamp !== null && old.stamp === stamp) return old;
  return { entry, stamp, node: old ? morph(old.node, cardOf(entry)) : cardOf(entry) };
}

const pageStart = () => Math.floor(Math.max(view.shown.indexOf(view.current), 0) / PAGE_SIZE) * PAGE_SIZE;

/** Painting the cards that are out of sight would take most of a change's time. Each is laid out once, so none jumps. */
function markMeasured() {
  for (const { node } of cards.values()) node.classList.toggle("measured", true);
}

let measuring;

function drawCards(any) {
  const start = pageStart();
  const ids = view.shown.slice(start, start + PAGE_SIZE);
  const severalFiles = sourcesIn("read").length > 1;
  cards = new Map(ids.map((id) => [id, cardFor(id, severalFiles)]));
  const none = any && !ids.length && h("p.none", null, "There is no such reference. ", button("show-all", "Show all"));
  patch($("#entries"), [...cards.values()].map(({ node }) => node), none);
  cancelAnimationFrame(measuring);
  measuring = requestAnimationFrame(() => (measuring = requestAnimationFrame(markMeasured)));
  const pager = view.shown.length > PAGE_SIZE && [
    button("page", "← Earlier", { "data-step": -1, off: !start }),
    h("span", null, `${number(start + 1)}–${number(start + ids.length)} of ${number(view.shown.length)}`),
    button("page", "Later →", { "data-step": 1, off: start + PAGE_SIZE >= view.shown.length }),
  ];
  patch($("#pager"), pager);
}

function drawFilters() {
  const entries = found();
  const filters = Object.entries(FILTERS).map(([name, [text, passes]]) => {
    const passing = entries.filter(passes).length;
    if (!passing && name !== view.filter && !ALWAYS_OFFERED.includes(name)) return null;
    const attributes = { "data-key": name, "aria-pressed": String(name === view.filter) };
    return button("filter", [text, h("span.tally", null, number(passing))], attributes);
  });
  patch($("#filters"), filters);
  const files = sourcesIn("read");
  patch($("#source"), option(0, "All files"), files.map((source) => option(source.id, source.name)));
  Object.assign($("#source"), { value: view.source, hidden: files.length < 2 });
  $("#order").value = view.order;
}

function drawProgress(entries) {
  const [checked, doubtful] = ["checked", "doubtful"].map((name) => entries.filter(FILTERS[name][1]).length);
  const left = doubtful ? `${count(doubtful, "doubtful reference")} left` : "No doubtful references are left";
  const progress = entries.length > 0 && [
    h("strong", null, checked === entries.length ? "✓ All are checked" : left, anyLoss() && ", but some may be missing"),
    h("progress", { max: entries.length, value: checked, "aria-label": "Checked" }),
    h("span.quiet", null, `${number(checked)} of ${number(entries.length)} checked`),
  ];
  patch($("#progress"), progress);
}

export function drawList() {
  const live = liveEntries();
  $("#finder").hidden = !live.length;
  drawFilters();
  drawProgress(live.filter((entry) => !entry.removed && !mergedInto(entry)));
  drawCards(live.length > 0);
}

export function focusWords() {
  $(".current .words")?.focus({ preventScroll: true });
}

/** Draw, and bring the entry in hand into sight. */
export function showCurrent() {
  view.draw();
  const card = $(".current");
  if (!card) return;
  focusWords();
  const header = $("header");
  const top = (getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0) + 12;
  const box = card.getBoundingClientRect();
  scrollBy(0, Math.min(Math.max(box.bottom + ROOM_FOR_A_NOTICE - innerHeight, 0), box.top - top));
}

/** The first entry is in hand, but what stands above it, such as a page that was lost, must stay in sight. */
export function showTop() {
  view.draw();
  focusWords();
  scrollTo(0, 0);
}

export function goTo(id) {
  reveal(id);
  showCurrent();
}

export function step(by) {
  const place = Math.min(Math.max(view.shown.indexOf(view.current) + by, 0), view.shown.length - 1);
  if (current()) goTo(view.shown[place]);
}

export function choose(choices) {
  Object.assign(view, choices);
  if ("query" in choices) $("#search").value = view.query;
  arrange();
  view.draw();
  scrollTo(0, 0);
}

commands.filter = ({ dataset }) => choose({ filter: dataset.key });
commands["show-all"] = () => choose({ filter: "all", query: "", source: 0 });
commands.page = ({ dataset }) => goTo(view.shown[pageStart() + dataset.step * PAGE_SIZE]);
$("#search").addEventListener("input", ({ target }) => choose({ query: target.value }));
$("#source").addEventListener("change", ({ target }) => choose({ source: Number(target.value) }));
$("#order").addEventListener("change", ({ target }) => {
  view.order = target.value;
  arrange({ keepCurrent: view.moved });
  showCurrent();
  target.focus();
});
