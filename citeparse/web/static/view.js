// Which entries are shown, in what order, and which one is in hand.
// The order is made anew only when it is asked for, so that an entry does not jump away as it is corrected.

import { changeDetector, inFileOrder, liveEntries, mergedInto, neighbour, offersOf, project, sourcesIn, textOf } from "./project.js";

export const PAGE_SIZE = 50;

export const FILTERS = {
  all: ["All", (entry) => !entry.removed],
  doubtful: ["Doubtful", (entry) => !entry.removed && entry.doubtful],
  unchecked: ["Unchecked", (entry) => !entry.removed && !entry.checked && !mergedInto(entry)],
  checked: ["Checked", (entry) => !entry.removed && entry.checked],
  differing: ["Differing", (entry) => !entry.removed && (project.matches[entry.id]?.retracted || offersOf(entry).some(({ differs }) => differs))],
  missing: ["Not found", (entry) => !entry.removed && project.matches[entry.id] && !project.matches[entry.id].catalogue],
  changed: ["Changed by learning", (entry) => !entry.removed && entry.before],
  removed: ["Removed", (entry) => entry.removed],
};

export const view = {
  filter: "all",
  order: "doubtful",
  source: 0,
  query: "",
  shown: [],
  current: null,
  moved: false, // whether the person chose the current entry
  selection: null, // {anchor, head}, as numbers of words
  added: [], // empty fields that were asked for
  allTags: false,
  adding: false,
  draw() {},
};

export const current = () => project.entries.get(view.current);

export function selected() {
  if (!view.selection) return null;
  const { anchor, head } = view.selection;
  return { first: Math.min(anchor, head), last: Math.max(anchor, head) };
}

function setCurrent(id) {
  if (id !== view.current) Object.assign(view, { current: id ?? null, selection: null, added: [] });
}

const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", "’": "'", "‘": "'" };
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

const replaced = (text, table) => text.replace(/[^\0-\x7f]/g, (letter) => table[letter] ?? letter);
const bare = (text) => replaced(text.normalize("NFKD"), PLAIN).replace(/\p{M}/gu, "").replace(/[\p{Pd}−]+/gu, "-");

/** A text in both ways in which it may be typed without accents: "muller" and "mueller". */
function spellings(text) {
  const lower = text.normalize("NFC").toLowerCase();
  return [...new Set([bare(lower), bare(replaced(lower, SPELT_OUT))])];
}

const searchable = new WeakMap();

export const termsOf = (query) => query.split(/\s+/).filter(Boolean).map(spellings);

export function holds(entry, terms) {
  if (!searchable.has(entry)) searchable.set(entry, spellings([textOf(entry), ...Object.values(entry.fields)].join(" ")).join(" "));
  return terms.every((term) => term.some((spelling) => searchable.get(entry).includes(spelling)));
}

/** Those of the chosen file that hold every word of the search. */
export function found() {
  const terms = termsOf(view.query);
  const inFile = liveEntries().filter((entry) => !view.source || entry.source === view.source);
  return terms.length ? inFile.filter((entry) => holds(entry, terms)) : inFile;
}

const urgency = (entry) => (entry.checked ? 4 : entry.work || entry.mergedInto ? 3 : entry.confidence + !entry.doubtful);
const byUrgency = (a, b) => urgency(a) - urgency(b) || inFileOrder(a, b);

export function arrange({ keepCurrent = false } = {}) {
  const entries = found().filter(FILTERS[view.filter][1]);
  view.shown = entries.sort(view.order === "doubtful" ? byUrgency : inFileOrder).map((entry) => entry.id);
  if (keepCurrent && view.shown.includes(view.current)) return;
  view.moved = false;
  setCurrent(view.shown[0]);
}

let known = new Set();
const listChanged = changeDetector();

/** After news: entries that are gone leave, and the second half of one that was split follows the first. */
export function keepUp(restarted) {
  const live = liveEntries();
  const read = sourcesIn("read").map((source) => source.id);
  const fresh = live.filter((entry) => !known.has(entry.id));
  known = new Set(live.map((entry) => entry.id));
  if (listChanged(`${read} ${project.lesson?.model}`) || restarted) {
    if (!read.includes(view.source)) view.source = 0;
    if (view.filter === "changed" && !project.lesson) view.filter = "all";
    // The entry in hand keeps its place, and so do those above it. Only what comes after it is put in order anew.
    const kept = known.has(view.current) ? view.shown.slice(0, view.shown.indexOf(view.current) + 1).filter((id) => known.has(id)) : [];
    const { current, moved, selection } = view;
    arrange();
    if (kept.length) Object.assign(view, { shown: [...new Set([...kept, ...view.shown])], current, moved, selection });
    return;
  }
  const place = view.shown.indexOf(view.current);
  view.shown = view.shown.filter((id) => known.has(id));
  for (const entry of fresh) {
    const after = view.shown.indexOf(neighbour(entry, -1)?.id);
    if (after >= 0) view.shown.splice(after + 1, 0, entry.id);
  }
  if (!known.has(view.current)) setCurrent(view.shown[Math.max(place, 0)] ?? view.shown.at(-1));
  else if (selected()?.last >= current().words.length) view.selection = null;
}

/** Make this the current entry, even if the filter would leave it out. */
export function reveal(id) {
  if (!known.has(id)) return;
  if (!view.shown.includes(id)) view.shown.splice(Math.max(view.shown.indexOf(view.current), 0), 0, id);
  view.moved = true;
  setCurrent(id);
}

const PLACE_KEY = "citeparse-place";

/** So that a reload comes back to the same entry. */
export function rememberPlace() {
  const { filter, order, source, query, moved } = view;
  sessionStorage.setItem(PLACE_KEY, JSON.stringify({ run: project.run, id: moved && view.current, filter, order, source, query }));
}

export function recallPlace() {
  const { run, id, ...choices } = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "{}");
  if (run !== project.run) return;
  Object.assign(view, choices);
  arrange();
  reveal(id);
}
