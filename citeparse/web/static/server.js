// Talking to the server. Changes go one at a time and in order, and wait here while it does not answer.

import { project, sourcesIn, takeNews } from "./project.js";
import { authorization } from "./token.js";

const BUSY_MS = 400;
const IDLE_MS = 2000;
const QUIET_MS = 1000;
const WRONG_SERVER = [401, 412]; // it wants a new token, or serves another project

export const link = { unsaved: 0, uploading: 0, trouble: null, onChange() {} };

/** The server's own reason for turning a request down. */
class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const json = (value) => ({ body: JSON.stringify(value), headers: { "Content-Type": "application/json" } });

/** A tab stays with the project that it first showed, so that its changes never reach another. */
export async function request(path, { headers, ...options } = {}) {
  const answer = await fetch(path, { ...options, headers: { ...headers, ...authorization(), "Citeparse-Project": project.identity } });
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({ error: "the citeparse program ran into a fault; its window says more" }));
  throw new Refusal(answer.status, error);
}

function setTrouble(trouble) {
  if (link.trouble === trouble) return;
  link.trouble = trouble;
  link.onChange();
}

function fetchNews(path, { query, ...options } = {}) {
  const address = `${path}?${new URLSearchParams({ ...query, since: project.revision, run: project.run })}`;
  return request(address, options).then((answer) => answer.json());
}

const SILENT = "The citeparse program does not answer. Start it again, and keep this page open: it will go on where it was";

/** A change goes under one name however often it is sent, so it takes effect once. */
async function deliver(path, { query, wanted = () => true, onTaken = () => {}, ...options }) {
  const once = crypto.getRandomValues(new Uint32Array(3)).join("-");
  while (wanted()) {
    try {
      const news = await fetchNews(path, { method: "POST", query: { ...query, once }, ...options });
      onTaken();
      return takeNews(news);
    } catch (error) {
      if (!(error instanceof Refusal)) setTrouble(SILENT);
      else if (WRONG_SERVER.includes(error.status)) setTrouble(error.message);
      else if (error.status !== 503) throw error;
    }
    await pause(1000);
  }
}

/** `describe` is called at the request's turn, when it can see what those before it did. It may give nothing. */
function queue() {
  let last = Promise.resolve();
  return (path, describe) => {
    link.unsaved += 1;
    link.onChange();
    const turn = last.then(async () => {
      try {
        const options = await describe();
        if (options) await deliver(path, options);
        setTrouble(null);
      } catch (error) {
        await look();
        throw error;
      } finally {
        link.unsaved -= 1;
        link.onChange();
        wake();
      }
    });
    last = turn.catch(() => {});
    return turn;
  };
}

export const send = queue();
export const upload = queue();

async function look() {
  const news = await fetchNews("/project").catch((error) => setTrouble(error instanceof Refusal ? error.message : SILENT));
  if (!news) return;
  setTrouble(null);
  takeNews(news);
}

const isReading = () => project.arriving > 0 || sourcesIn("waiting").length > 0;
const atWork = () => project.learning.percent != null || isReading() || project.catalogues?.left > 0;

/** A function that asks for what takes the server some work, once nothing has happened for a moment. */
export function whenQuiet(path, use) {
  let timer;
  return function ask() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isReading() || link.unsaved) return ask();
      const address = typeof path === "string" ? path : path();
      if (address) request(address).then((answer) => answer.json()).then(use, () => {}); // `watch` reports any trouble
    }, QUIET_MS);
  };
}

let resume = () => {};
const wake = () => (atWork() || project.catalogues?.version) && setTimeout(() => resume(), BUSY_MS);

/** Keeps up with the work in the background, and with other tabs. */
export async function watch() {
  document.addEventListener("visibilitychange", () => resume());
  for (;;) {
    if (!document.hidden || !project.run) await look();
    await new Promise((resolve) => setTimeout((resume = resolve), atWork() ? BUSY_MS : IDLE_MS));
  }
}
