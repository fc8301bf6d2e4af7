// Starts the page, and draws it again whenever the project or the view changes.

import { $, button, commands, h, patch, sentence } from "./dom.js";
import { downloadButton } from "./download.js";
import { drawDuplicates } from "./duplicates.js";
import { recallDrafts, saveDrafts } from "./editing.js";
import { drawFiles } from "./files.js";
import { findingsButton } from "./findings.js";
import { drawLearning, learnButton } from "./learning.js";
import { drawList, showCurrent, showTop } from "./list.js";
import { drawCatalogues } from "./matches.js";
import { liveEntries, onNews, project } from "./project.js";
import { link, watch } from "./server.js";
import { takeTokenFromAddress } from "./token.js";
import { keepUp, recallPlace, rememberPlace, view } from "./view.js";
import "./keys.js";
import "./names.js";
import "./reading.js";
import "./selecting.js";
import "./works.js";

function turnButton(action, text) {
  const step = project[action];
  return button(action, text, { off: !step, title: step ? `${text} the ${step.action}` : `There is nothing to ${action}` });
}

function drawTools(any) {
  const history = (any || project.undo || project.redo) && [turnButton("undo", "Undo"), turnButton("redo", "Redo")];
  const add = any && button("add", "Add…", { "aria-expanded": String(view.adding) });
  patch($("#tools"), add, history, any && [button("catalogues", "Look up…", { title: "Compare the references with a library or a catalogue" }), learnButton(), downloadButton()], button("help", "Help"));
}

function drawLink() {
  const saved = project.revision > 0 && project.sources.length > 0 && `✓ Saved in ${project.file}`;
  patch($("#saved"), link.unsaved ? (link.trouble ? "Not saved yet" : "Saving…") : saved);
  patch($("#trouble"), link.trouble && sentence(link.trouble));
}

view.draw = () => {
  const any = liveEntries().length > 0;
  drawTools(any);
  drawLink();
  drawFiles(any);
  drawCatalogues();
  patch($("#jobs"), findingsButton(), drawDuplicates());
  drawLearning();
  drawList();
};

let begun = false;

onNews((restarted) => {
  const before = view.current;
  keepUp(restarted);
  if (!begun) recallPlace();
  if (!begun) recallDrafts();
  $("#search").value = view.query;
  if (view.current === before || document.activeElement !== document.body) view.draw();
  else if (view.moved) showCurrent();
  else showTop();
  begun = true;
});

commands.help = () => {
  patch($("#kept-in"), project.file && ["Your work is in the file ", h("strong", null, project.file), "."]);
  $("#help").showModal();
};

addEventListener("beforeunload", (event) => {
  if (link.unsaved > 1 || (link.unsaved && link.trouble) || link.uploading) event.preventDefault();
});
addEventListener("pagehide", () => {
  saveDrafts();
  rememberPlace();
});

link.onChange = drawLink;
takeTokenFromAddress().then(watch);
