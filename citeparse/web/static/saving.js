// Saving files to the user's disk. Each is fetched first, since a browser notes a link's address, token and all, on the file.

import { $, button, commands, h, sentence } from "./dom.js";
import { complain } from "./notices.js";
import { project } from "./project.js";
import { request } from "./server.js";

const KEPT_MS = 60_000; // for the browser to write the file

export function saveAs(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

const saveButton = (text, path, name, title) => button("save-file", text, { class: "link", "data-key": path, "data-name": name, title });

export const saveCopyButton = () => saveButton("Save a copy", "/project/copy", `copy-of-${project.file}`, "The project without its removed files");
export const saveModelButton = () => saveButton("Save the model", "/project/model", "learnt-from-corrections.safetensors");
export const saveCorrectionsButton = () => saveButton("Save the corrections", "/project/corrections", "corrections.jsonl");

commands["save-file"] = async ({ dataset }) => {
  try {
    saveAs(await (await request(dataset.key)).blob(), dataset.name);
  } catch (error) {
    if ($("#download").open) $("#download-status").textContent = sentence(error.message);
    else complain(error);
  }
};
