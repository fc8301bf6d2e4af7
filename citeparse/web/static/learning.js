// Learning from the corrections: its button, its progress and what came of it.

import { act, undoButton } from "./corrections.js";
import { $, button, commands, count, h, number, patch, sentence } from "./dom.js";
import { choose, showCurrent } from "./list.js";
import { clearNotice, complain, tell } from "./notices.js";
import { liveEntries, onNews, project } from "./project.js";
import { saveModelButton } from "./saving.js";
import { send } from "./server.js";
import { FILTERS } from "./view.js";

const running = () => project.learning.percent != null;
const changed = () => liveEntries().filter(FILTERS.changed[1]).length;

export function learnButton() {
  if (!project.learning.possible) return null;
  const title = "Learn from the checked and relabelled references, and parse the others again";
  return button("learn", running() ? `Learning… ${project.learning.percent}%` : "Learn", { off: running(), title });
}

function lessonStrip({ examples, ordinary, ordinary_changed: differing }) {
  const many = changed();
  const outcome = many ? `That changed ${count(many, "unchecked reference")}.` : "No change is left to look at.";
  const aside = `Of ${number(ordinary)} ordinary references in other styles, the model now reads ${number(differing)} differently.`;
  return h(
    "div.strip.lesson",
    null,
    h("span.grows", null, h("strong", null, `Learnt from ${count(examples, "reference")}.`), ` ${outcome} `, ordinary > 0 && h("span.quiet", null, aside)),
    many > 0 && button("show-changes", "Show the changes"),
    button("unlearn", "Take it back"),
    saveModelButton(),
  );
}

export function drawLearning() {
  const { percent, failure } = project.learning;
  const text = [h("strong", null, "Learning from your corrections."), " You can go on working meanwhile."];
  const bar = h("progress", { "aria-label": "Learning", ...(percent && { max: 100, value: percent }) });
  patch(
    $("#learning"),
    running() && h("div.strip", { "data-key": "running" }, h("span.grows", null, text), bar, button("stop-learning", "Cancel")),
    failure && h("div.strip.bad", { role: "alert" }, h("span.grows", null, h("strong", null, "Nothing was learnt. "), sentence(failure)), button("stop-learning", "Close")),
    project.lesson && !running() && lessonStrip(project.lesson),
  );
}

let before = null; // the model as it was when learning began

onNews(() => {
  if (running()) return (before ??= project.lesson?.model ?? 0);
  if (before !== null && (project.lesson?.model ?? 0) > before) {
    tell(`Learning is done, and changed ${count(changed(), "reference")}.`, changed() > 0 && button("show-changes", "Show"));
  }
  before = null;
});

Object.assign(commands, {
  learn() {
    clearNotice();
    send("/project/learning", () => ({})).then(() => scrollY && tell("Learning has begun. You can go on working."), complain);
  },
  "stop-learning": () => send("/project/learning", () => ({ method: "DELETE" })).catch(complain),
  async unlearn() {
    if (await act({ action: "unlearn", model: project.lesson.model })) tell("The references are as they were before this lesson.", undoButton());
  },
  "show-changes"() {
    clearNotice();
    choose({ filter: "changed", query: "", source: 0 });
    showCurrent();
  },
});
