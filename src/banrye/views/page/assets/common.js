// The scripts of a page are joined into one module, and this one comes first.
let data = JSON.parse(document.getElementById("data").textContent); // a live page replaces it

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** The number is always whole in the document; the style sheet clips one that is too long to read. */
function numeral(value) {
  const node = element("b", "numeral", String(value));
  node.title = value;
  return node;
}

/** For a box of fixed size, whose style sheet shrinks the text by `--digits`. */
function fit(node, value) {
  node.textContent = node.title = value;
  node.style.setProperty("--digits", String(value).length);
  return node;
}

/** A translated message as nodes, with a numeral for each {field}. */
function message(name, fields = {}) {
  return data.text[name].split(/\{(\w+)\}/).map((part, index) => (index % 2 ? numeral(fields[part]) : part));
}

const plainMessage = (name, fields) => element("span", "", ...message(name, fields)).textContent;

/** Show and announce the outcome of an action. The tone is "good", "bad" or "". */
function announce(tone, ...messages) {
  byId("status").dataset.tone = tone;
  byId("status").replaceChildren(element("span", "", ...messages.flatMap((nodes) => [...nodes, " "])));
}

/** Unlike `disabled`, this lets a button keep the keyboard focus. */
function offer(id, available) {
  byId(id).setAttribute("aria-disabled", !available);
}

function onPress(id, action) {
  byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") === "true" || action());
}

/** `actionFor` gives the action of a key event, if it has one. The browser keeps its own shortcuts. */
function onKey(scope, actionFor) {
  scope.addEventListener("keydown", (event) => {
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
