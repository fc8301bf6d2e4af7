// The page's names, keys and colours for tags, CSL variables and types. Those not listed are shown as they are.

import { project } from "./project.js";

const COMMON_TAGS = {
  author: ["Author", "a"],
  organisation: ["Organisation", "o"],
  editor: ["Editor", "e"],
  title: ["Title", "t"],
  journal: ["Journal", "j"],
  booktitle: ["In book or site", "b"],
  date: ["Date", "d"],
  volume: ["Volume", "v"],
  issue: ["Issue", "i"],
  pages: ["Pages", "p"],
  publisher: ["Publisher", "u"],
  location: ["Place", "l"],
  note: ["Note", "n"],
};
const TAGS = {
  ...COMMON_TAGS,
  url: ["Web address", "w"],
  doi: ["DOI", "x"],
  identifier: ["ISBN or other ID", "z"],
  accessed: ["Accessed", "y"],
  translator: ["Translator", "r"],
  series: ["Series", "s"],
  edition: ["Edition", "g"],
  institution: ["Institution", "h"],
  tech: ["Thesis or report", "k"],
  medium: ["Medium", "m"],
  list_number: ["No. in list", "f"],
  pinpoint: ["Page cited", "q"],
  court: ["Court", "c"],
  reporter: ["Law reports"],
  code: ["Code of law"],
  docket: ["Case or law no."],
};

// In the order in which a record shows them.
const VARIABLES = {
  type: "Type",
  author: "Authors",
  editor: "Editors",
  translator: "Translators",
  title: "Title",
  "container-title": "Published in",
  "collection-title": "Series",
  issued: "Date",
  "year-suffix": "Year letter",
  volume: "Volume",
  issue: "Issue",
  page: "Pages",
  locator: "Page cited",
  "number-of-pages": "Page count",
  edition: "Edition",
  number: "Number",
  publisher: "Publisher",
  "publisher-place": "Place",
  genre: "Kind",
  DOI: "DOI",
  URL: "Web address",
  ISBN: "ISBN",
  accessed: "Accessed",
  note: "Note",
  "citation-number": "No. in list",
};
export const COMMON_VARIABLES = Object.keys(VARIABLES);

const TYPES = {
  "article-journal": "Journal article",
  book: "Book",
  chapter: "Book chapter",
  "paper-conference": "Conference paper",
  thesis: "Thesis",
  report: "Report",
  webpage: "Web page",
  "article-newspaper": "Newspaper article",
  "article-magazine": "Magazine article",
  article: "Preprint",
  manuscript: "Manuscript",
  legal_case: "Court case",
  legislation: "Law",
  document: "Other document",
};
export const COMMON_TYPES = Object.keys(TYPES);

const FAMILIES = {
  people: "author",
  helpers: "editor translator authority",
  title: "title",
  container: "container-title collection-title",
  date: "issued accessed year-suffix",
  volume: "volume section number edition",
  issue: "issue genre",
  page: "page locator number-of-pages",
  publisher: "publisher",
  place: "publisher-place",
  address: "DOI URL ISBN",
};
const FAMILY_OF = new Map(Object.entries(FAMILIES).flatMap(([name, all]) => all.split(" ").map((each) => [each, name])));

const listed = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);
const plain = (name) => name.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

export const tagName = (tag) => listed(TAGS, tag)?.[0] ?? plain(tag);
export const variableName = (variable) => listed(VARIABLES, variable) ?? plain(variable);
export const typeName = (type) => listed(TYPES, type) ?? plain(type);
export const colourOf = (variable) => FAMILY_OF.get(variable) ?? "other";

const rankIn = (list, name) => (list.includes(name) ? list.indexOf(name) : list.length);
export const inOrderOf = (list, names) => [...names].sort((a, b) => rankIn(list, a) - rankIn(list, b));

/** The model's tags. Those with no letter of their own get the digits. */
export function palette() {
  const digits = [..."1234567890"];
  return inOrderOf(Object.keys(TAGS), Object.keys(project.tags)).map((tag) => ({
    tag,
    key: listed(TAGS, tag)?.[1] ?? digits.shift(),
    common: Object.hasOwn(COMMON_TAGS, tag),
  }));
}
