// Making elements, and bringing those on the page up to date. No text is ever read as markup.

export const $ = (selector) => document.querySelector(selector);

const present = (value) => value !== null && value !== undefined && value !== false;

function nodesOf(children) {
  const shown = children.flat(Infinity).filter((child) => present(child) && child !== "");
  return shown.map((child) => (child instanceof Node ? child : new Text(child)));
}

/** As in h("p.quiet", {title: "…"}, "text"). A control with `data-value` always shows that value. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const className = [...classes, ...[attributes?.class].flat()].filter(Boolean).join(" ");
  for (const [name, value] of Object.entries({ ...attributes, class: className || null })) {
    if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of nodesOf(children)) element.append(child);
  showValue(element);
  return element;
}

function showValue(element) {
  const value = element.getAttribute("data-value");
  if (value !== null && element.value !== value) element.value = value;
}

function byKey(nodes) {
  const counts = new Map();
  return new Map(
    nodes.map((node) => {
      const key = node.dataset?.key ?? `${node.nodeName}.${node.classList?.[0]}.${node.dataset?.do}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key}#${counts.get(key)}`, node];
    }),
  );
}

/** Give `parent` these children, keeping the elements that it has, so that focus, a caret and a half-made click survive. */
export function patch(parent, ...children) {
  const old = byKey([...parent.childNodes]);
  const fresh = byKey(nodesOf(children));
  for (const [key, node] of old) if (!fresh.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [key, node] of fresh) {
    const kept = old.has(key) ? morph(old.get(key), node) : node;
    if (kept === next) next = next.nextSibling;
    else parent.insertBefore(kept, next);
  }
}

export function morph(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  if (old === fresh) return old;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, [...fresh.childNodes]);
  showValue(old);
  return old;
}

/** What each `data-do` does. A handler is given the element that was pressed. */
export const commands = { close: (button) => button.closest("dialog").close() };

// The second click of a double one would hit whatever the first has put under the pointer, such as the next reference.
const REPEATABLE = new Set(["undo", "redo", "page", "add-name", "raise-name", "swap-name", "pass-pair"]);
let pressedLast;

document.addEventListener("click", ({ target, detail }) => {
  const pressed = target.closest("[data-do]");
  const command = pressed?.dataset.do;
  if (detail > 1 && !(REPEATABLE.has(command) && command === pressedLast)) return;
  pressedLast = command;
  if (pressed && pressed.getAttribute("aria-disabled") !== "true") commands[command](pressed);
});

/** One that is `off` can still have the focus, and its title can say why. */
export function button(command, text, { off, key, ...attributes } = {}) {
  const all = { type: "button", "data-do": command, "aria-disabled": off ? "true" : null, ...attributes };
  return h("button", all, text, key && h("kbd", { "aria-hidden": "true" }, key));
}

export const option = (value, text) => h("option", { value }, text);
export const number = new Intl.NumberFormat("en").format;
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);
export const sentence = (text) => text.replace(/^./, (first) => first.toUpperCase()).replace(/(?<![.?!])$/, ".");
