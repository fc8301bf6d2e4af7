// What the page says in passing.

import { $, button, commands, h, patch, sentence } from "./dom.js";

const SHOWN_MS = 8000;
let timer;

export function clearNotice() {
  clearTimeout(timer);
  patch($("#notice"));
}

export function tell(message, ...buttons) {
  clearTimeout(timer);
  patch($("#notice"), h("div.said", null, h("span", null, message), buttons));
  timer = setTimeout(clearNotice, SHOWN_MS);
}

/** It stays until the next change. */
export function complain(error) {
  clearTimeout(timer);
  const message = h("span", null, h("strong", null, "Not done. "), sentence(error.message));
  patch($("#notice"), h("div.said.bad", null, message, button("clear-notice", "Close")));
}

/** For screen readers alone. */
export function speak(text) {
  $("#spoken").textContent = text;
}

commands["clear-notice"] = clearNotice;
