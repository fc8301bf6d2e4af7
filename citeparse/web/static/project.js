// The page's copy of the project. The server holds the truth, and each of its answers brings the news.

export const project = { identity: "", run: "", revision: 0, entries: new Map(), sources: [], tags: {}, learning: {}, lesson: null, matches: {} };
let byId = new Map();

const listeners = [];
export const onNews = (listener) => listeners.push(listener);

/** A function that says whether it is given another value than the last time. */
export function changeDetector() {
  let last;
  return (value) => {
    const changed = value !== last;
    last = value;
    return changed;
  };
}

const summaryChanged = changeDetector();

export function takeNews({ entries, ...summary }) {
  const restarted = summary.run !== project.run;
  // An answer may overtake another, and one from before a restart holds only a part of the project.
  if (restarted ? !summary.variables : summary.revision < project.revision) return;
  if (!summaryChanged(JSON.stringify(summary))) return;
  if (restarted) project.entries.clear();
  for (const entry of entries) {
    if (entry.gone) project.entries.delete(entry.id);
    else project.entries.set(entry.id, entry);
  }
  Object.assign(project, summary);
  byId = new Map(project.sources.map((source) => [source.id, source]));
  for (const listener of listeners) listener(restarted);
}

export const sourcesIn = (state) => project.sources.filter((source) => source.state === state);
export const manuscripts = () => sourcesIn("read").filter(({ options }) => options.manuscript);

/** All but those of files that were removed. */
export const liveEntries = () => [...project.entries.values()].filter((entry) => sourceOf(entry)?.state === "read");

/** The values of its match that the entry does not have. */
export const offersOf = (entry) => (project.matches[entry.id]?.offers ?? []).filter(({ variable, text }) => (entry.fields[variable] ?? "") !== text);

export const textOf = (entry) => entry.words.join("");
export const sourceOf = (entry) => byId.get(entry.source);

/** The entry into which this one was merged, as long as that is in the project. */
export function mergedInto(entry) {
  const other = project.entries.get(entry.mergedInto);
  return other && !other.removed && sourceOf(other)?.state === "read" ? other : null;
}

export const inFileOrder = (a, b) => a.source - b.source || a.position - b.position || a.id - b.id;

/** The entry that stands before (-1) or after (1) this one in its file. */
export function neighbour(entry, side) {
  let nearest;
  for (const other of project.entries.values()) {
    if (other.source !== entry.source || other.removed || side * inFileOrder(other, entry) <= 0) continue;
    if (!nearest || side * inFileOrder(other, nearest) < 0) nearest = other;
  }
  return nearest;
}
