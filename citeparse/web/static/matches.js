// Catalogues: choosing them, what they say of each entry, and accepting their values.

import { about, act } from "./corrections.js";
import { $, button, commands, count, h, patch, sentence, shortened } from "./dom.js";
import { add, arriving } from "./intake.js";
import { focusWords } from "./list.js";
import { complain, speak, tell } from "./notices.js";
import { offersOf, onNews, project, sourcesIn } from "./project.js";
import { json, request, send } from "./server.js";
import { current, view } from "./view.js";
import { variableName } from "./vocabulary.js";

const SERVICES = { crossref: "Crossref", openalex: "OpenAlex" };
const CHARACTERS = 300;

/** In a few words, for the top of the card. */
export function verdictOf(entry) {
  const match = project.matches[entry.id];
  if (!match || entry.removed) return null;
  if (match.retracted) return h("span.verdict.bad", null, "Retracted");
  if (!match.catalogue) return h("span.verdict.quiet", null, "Not in the catalogues");
  const differing = offersOf(entry).filter(({ differs }) => differs).map(({ variable }) => variableName(variable).toLowerCase());
  return differing.length ? h("span.verdict.differs", null, `≠ Differs in ${differing.join(", ")}`) : h("span.verdict.found", null, "✓ Found");
}

export function matchOf(entry) {
  const match = project.matches[entry.id];
  if (!match?.catalogue && !match?.misused) return null;
  const offers = offersOf(entry).map(({ variable, text, differs }, place) => {
    const accept = button("accept", differs ? "Accept" : "Add", { "data-variable": variable, key: !place && "=", "aria-label": `Accept the catalogue's ${variableName(variable)}` });
    return h("div.offer", { class: differs && "differs", "data-key": variable }, h("strong", null, variableName(variable)), h("span", { dir: "auto" }, shortened(text, CHARACTERS) || "(none)"), accept);
  });
  return h(
    "div.match",
    null,
    match.catalogue && h("p", { dir: "auto" }, h("span.quiet", null, `In ${SERVICES[match.catalogue] ?? match.catalogue}: `), match.work.map((text) => shortened(text, CHARACTERS)).join(" · ")),
    match.retracted && h("p.problem", null, "This work has been retracted."),
    match.misused && h("p.problem", null, `Its ${variableName(match.misused.variable)} is that of another work: ${match.misused.title}`),
    offers,
  );
}

export async function accept(name) {
  const entry = current();
  const offer = offersOf(entry).find(({ variable }) => !name || variable === name);
  if (!offer) return tell("No catalogue has another value for this reference.");
  const { variable, value, et_al } = offer;
  view.moved = true;
  focusWords();
  if (await act({ action: "edit", ...about(entry), variable, value, et_al, seen: entry.fields[variable] ?? "" })) speak(`Accepted the ${variableName(variable)}`);
}

const asked = () => [...project.catalogues.given.filter(({ remote }) => remote).map(({ name }) => name), ...project.catalogues.services];

export function drawCatalogues() {
  const { given, services, troubles, left } = project.catalogues;
  const remote = asked().map((name) => SERVICES[name] ?? name);
  const sending = remote.length > 0 && `References are sent to ${remote.join(" and ")}, over the internet.`;
  const words = [left > 0 && h("strong", null, `Looking up ${count(left, "reference")}… `), sending, troubles.map((text) => h("p.problem", null, sentence(text)))];
  const strip = (left > 0 || sending || troubles.length > 0) && h("div.strip", null, h("div.grows", null, words), troubles.length > 0 && button("ask", "Try again"), button("catalogues", "Catalogues…"));
  patch($("#looking"), strip);
  if (!$("#catalogues").open) return;

  const pending = [...sourcesIn("waiting"), ...sourcesIn("failed")].filter(({ options }) => options.library);
  const rows = [
    given.map(({ name, remote }) => h("li", null, h("strong", null, SERVICES[name] ?? name), ` was given when citeparse was started.${remote ? " References are sent to it." : ""}`)),
    [...sourcesIn("library"), ...pending].map(({ id, name, state, failure }) => {
      const stage = failure ? h("span.problem", null, failure.message) : state === "waiting" && "is being read…";
      return h("li.row", { "data-key": id }, h("span.grows", null, h("strong", null, name), " ", stage), button("remove-sources", "Remove", { "data-sources": id }));
    }),
    [...arriving.values()].filter(({ problem }) => problem).map(({ name, problem }) => h("li.problem", null, `${name}: ${problem}`)),
  ];
  patch($("#libraries"), rows);
  const choices = Object.entries(SERVICES).map(([name, title]) =>
    button("service", services.includes(name) ? `Stop sending them to ${title}` : `Send the references to ${title}`, { "data-key": name }),
  );
  patch($("#services"), choices);
}

let fetched = "";

onNews(async () => {
  const version = `${project.run} ${project.catalogues.version}`;
  if (fetched === version) return;
  fetched = version;
  try {
    const matches = project.catalogues.version ? await (await request("/project/matches")).json() : {};
    if (fetched === version) view.draw((project.matches = matches));
  } catch {
    fetched = "";
  }
});

const ask = (services) => send("/project/catalogues", () => json({ services })).catch(complain);

Object.assign(commands, {
  catalogues() {
    $("#catalogues").showModal();
    drawCatalogues();
  },
  "choose-library": () => $("#library").click(),
  service({ dataset: { key } }) {
    const { services } = project.catalogues;
    ask(services.includes(key) ? services.filter((name) => name !== key) : [...services, key]);
  },
  ask: () => ask(project.catalogues.services),
  accept: ({ dataset }) => accept(dataset.variable),
});

$("#library").addEventListener("change", ({ target }) => {
  for (const file of target.files) add(file.name, file, { library: true });
  target.value = "";
});
