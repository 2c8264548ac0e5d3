// A text area with coloured, numbered lines drawn behind its own transparent text.
import { element } from "./dom.js";
import { indentOnKey } from "./indenting.js";

const CLASSES = ["", "keyword", "literal", "comment"];
const COLOURED_LINES = 3000;

/** How many characters two texts share at the start, and then at the end. */
function shared(one, other) {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}

/** It sends "edit" when the user changes the text, and "change" whenever the text changes. */
export class Editor extends EventTarget {
  #drawn = "";
  #colours = ""; // a digit for each character of #drawn: its place in CLASSES
  #keys = []; // what each line was drawn from

  constructor(root) {
    super();
    [this.box, this.area, this.lines, this.notice] = [".editor", "textarea", ".lines", ".notice"].map((part) => root.querySelector(part));
    this.isProse = this.box.matches(".prose");
    if (!this.isProse) indentOnKey(this);
    this.area.addEventListener("beforeinput", ({ inputType }) => {
      const { value, selectionStart, selectionEnd } = this.area;
      this.isWholePaste = inputType === "insertFromPaste" && !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
    });
    this.area.addEventListener("input", () => {
      this.#changed();
      this.dispatchEvent(new Event("edit"));
      this.isWholePaste = false;
    });
    // The box scrolls, and the text area in it must not, or its text would part from the lines behind.
    this.area.addEventListener("scroll", () => this.isProse || this.area.scrollTo(0, 0));
    this.#draw();
  }

  get text() {
    return this.area.value;
  }

  /** Not as an edit, and with the caret near where it was. */
  set text(text) {
    const { selectionStart } = this.area;
    if (text === this.text) return;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionStart);
    this.#changed();
  }

  /** As if it were typed over the selection, so that it can be undone. */
  type(text) {
    if (document.activeElement === this.area && document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.area.setRangeText(text, this.area.selectionStart, this.area.selectionEnd, "end");
    this.area.dispatchEvent(new Event("input"));
  }

  /** As one edit of the part that differs. */
  replace(text) {
    if (text === this.text) return;
    const [start, end] = shared(this.text, text);
    const focused = document.activeElement;
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, this.text.length - end);
    this.type(text.slice(start, text.length - end));
    focused.focus({ preventScroll: true });
  }

  /** `spans` are the server's colours for `text`. */
  colour(text, spans) {
    if (text !== this.text) return;
    this.#colours = spans.map(([name, piece]) => String(CLASSES.indexOf(name)).repeat(piece.length)).join("").padEnd(text.length, "0");
    this.#draw();
  }

  /** A class for each of some lines, by number, until the text changes. */
  mark(classes) {
    for (const line of this.lines.querySelectorAll("[class]:not(span)")) line.removeAttribute("class");
    for (const [number, name] of Object.entries(classes)) this.lines.children[number - 1]?.setAttribute("class", name);
  }

  /** Scroll the box, and never the page, to the first marked line. */
  revealMark() {
    const line = this.lines.querySelector("div[class]");
    const above = line?.offsetTop - this.box.scrollTop;
    if (above < 0 || above > this.box.clientHeight - line?.offsetHeight) this.box.scrollTop = line.offsetTop - this.box.clientHeight / 3;
  }

  /** Until the server's colours come, what is typed takes the colour before it. */
  #changed() {
    const [start, end] = shared(this.#drawn, this.text);
    const added = this.text.length - start - end;
    const colour = (added < 3 && this.#colours[start - 1]) || "0";
    this.#colours = this.#colours.slice(0, start) + colour.repeat(added) + this.#colours.slice(this.#drawn.length - end, this.#drawn.length);
    this.mark({});
    this.#draw();
    this.dispatchEvent(new Event("change"));
  }

  /** Only the lines that differ are made again. */
  #draw() {
    this.#drawn = this.text;
    if (this.isProse) return;
    const texts = this.text.split("\n");
    const isPlain = this.box.classList.toggle("plain", texts.length > COLOURED_LINES);
    this.box.classList.toggle("empty", !this.text);
    let at = 0;
    const keys = isPlain ? [] : texts.map((text) => `${this.#colours.slice(at, (at += text.length + 1) - 1)}\n${text}`);
    const [start, end] = shared(this.#keys, keys);
    const old = [...this.lines.children].slice(start, this.#keys.length - end);
    const made = keys.slice(start, keys.length - end).map((key) => lineOf(...key.split("\n")));
    if (made.length === old.length) old.forEach((line, place) => line.replaceChildren(...made[place].childNodes)); // they keep their marks
    else {
      for (const line of old) line.remove();
      if (start) this.lines.children[start - 1].after(...made);
      else this.lines.prepend(...made);
    }
    this.#keys = keys;
  }
}

function lineOf(colours, text) {
  const runs = [...colours.matchAll(/(.)\1*/g)].map((run) => element("span", { className: CLASSES[run[1]] }, text.substr(run.index, run[0].length)));
  return element("div", {}, element("div", {}, ...runs)); // tab stops count from the inner one's edge
}
