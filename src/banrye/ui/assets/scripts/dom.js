// Building the page. What anyone wrote only ever becomes a text node.
export const given = JSON.parse(document.getElementById("data").textContent);

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** A translated message. */
export const say = (name, fields = {}) => given.text[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);

/** What stands between backticks is code. */
const worded = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

export const button = (label, onclick) => element("button", { onclick }, ...worded(label));

/** Show a message, and buttons, in a `.notice`; or hide it. */
export function notify(box, message, ...buttons) {
  box.hidden = !message;
  box.replaceChildren(element("p", {}, ...worded(message ?? "")), ...buttons);
}

/** For a screen reader. */
export const announce = (message) => (byId("spoken").textContent = message);

/** `work`, a moment after the last call. */
export function debounced(work, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

/** `work`, never twice at once. The calls that come meanwhile are answered by one more turn. */
export function oneAtATime(work) {
  let last = Promise.resolve();
  let next = null;
  return () => {
    const turn = () => {
      next = null;
      return work();
    };
    next ??= last = last.then(turn, turn);
    return next;
  };
}
