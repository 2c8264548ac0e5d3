// A solution or a reference: a file in the page's folder, or code that was pasted and has no file yet.
import { byId, debounced, given, notify, oneAtATime, say } from "./dom.js";
import { Editor } from "./editor.js";
import { SyncedFile, scratch } from "./saving.js";
import { call } from "./server.js";

const UPLOAD = "/"; // no file's path
const named = (name) => given.languages.find((each) => each.name === name);
const languageOf = (path) => given.languages.find((each) => each.suffixes.some((suffix) => path.toLowerCase().endsWith(suffix)));

/** Keep an editor coloured. `about` gives the language or the file's name, and `told` hears what it looks like. */
export function colouring(editor, about, told = () => {}) {
  const colour = oneAtATime(async () => {
    const code = editor.text;
    const reply = await call("colours", { code, ...about() }).catch(() => null);
    if (!reply || code !== editor.text) return;
    editor.colour(code, reply.spans);
    told(reply.looks_like);
  });
  editor.addEventListener("change", debounced(colour, 60));
  return colour;
}

/** As banrye reads files: by the byte-order mark, or else as UTF-8 or CP949. */
async function textOf(file) {
  if (file.size > given.largest) throw new Error(say("too_large", { limit: given.largest >> 20 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (const encoding of { 0xff: ["utf-16le"], 0xfe: ["utf-16be"] }[bytes[0]] ?? ["utf-8", "euc-kr"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // Not this one.
    }
  }
  throw new Error(say("not_text", { path: file.name }));
}

/** The solution and the reference whose elements' ids start with `prefix`. */
export const programsIn = (prefix) => Object.fromEntries(["solution", "reference"].map((role) => [role, new Program(byId(`${prefix}-${role}`), role)]));

/** It sends "pick" when the user picks a file or its language, and "change" when its value may have changed. */
class Program extends EventTarget {
  #box = null; // under which it is remembered
  #paths = [];
  #setAside = null;

  /** Only a solution can be given a dialect, which no file's name tells. */
  constructor(root, role) {
    super();
    this.editor = new Editor(root);
    this.file = new SyncedFile(this.editor);
    [this.files, this.languages, this.upload] = [".files", ".languages", "[type=file]"].map((part) => root.querySelector(part));
    const offered = given.languages.filter(({ suffixes }) => suffixes.length || role === "solution");
    this.languages.append(new Option(say("detect"), ""), ...offered.map(({ name, title }) => new Option(title, name)));
    this.colour = colouring(this.editor, () => ({ language: this.languages.value }), (name) => {
      this.languages.options[0].text = name ? say("detected", { language: named(name).title }) : say("detect");
    });
    this.editor.addEventListener("edit", () => this.#edited());
    this.files.onchange = () => this.#picked(this.files.value);
    this.languages.onchange = () => this.#languagePicked();
    this.upload.onchange = () => this.#copy(this.upload.files[0]);
    root.addEventListener("drop", ({ dataTransfer: { files } }) => files.length && this.#copy(files[0]));
    this.offer([]);
  }

  /** As the server takes it. */
  get value() {
    const [path, language] = [this.file.path, this.languages.value];
    return path ? { path, language } : { code: this.editor.text, language };
  }

  get isPasted() {
    return !this.file.path && Boolean(this.editor.text.trim());
  }

  /** Code that was left in `box` comes before the file `chosen`. */
  async load(box, chosen = null) {
    this.#box = this.#setAside = null;
    const kept = await scratch.get(box);
    await this.show(kept.code?.trim() ? kept : (chosen ?? kept));
    this.#box = box;
  }

  async show({ path = null, code = "", language = "" }) {
    await this.file.open(path);
    if (!path) this.editor.text = code;
    this.languages.value = language || (path && languageOf(path)?.name) || "";
    this.#settled();
  }

  offer(paths) {
    const { path } = this.file;
    this.#paths = paths;
    const listed = [...new Set([path, ...paths].filter(Boolean))];
    this.files.replaceChildren(new Option(say(path ? "paste_other" : "choose_file"), ""), new Option(say("upload"), UPLOAD), ...listed.map((each) => new Option(each)));
    this.files.value = path ?? "";
  }

  #settled() {
    this.offer(this.#paths);
    this.languages.options[0].hidden = Boolean(this.file.path);
    this.colour();
    this.#remember();
  }

  #remember() {
    if (this.#box) scratch.put(this.#box, this.value);
    this.dispatchEvent(new Event("change"));
  }

  #edited() {
    if (!this.file.path) {
      notify(this.editor.notice);
      return this.#remember();
    }
    if (!this.editor.isWholePaste) return;
    // A program in another language is another program, and the file keeps its own. C is at home in a C++ file.
    const { suffix } = languageOf(this.file.path);
    this.file.inTurn(async () => {
      const looks = named((await call("colours", { code: this.editor.text })).looks_like);
      if (!looks || suffix.startsWith(looks.suffix)) return;
      this.file.discardEdit();
      this.languages.value = "";
      this.#settled();
    });
  }

  async #picked(path) {
    if (path === UPLOAD) {
      this.offer(this.#paths);
      return this.upload.click();
    }
    // Going through the list by keyboard must not cost the pasted code.
    if (!this.file.path) this.#setAside = this.value;
    await this.show(path ? { path } : (this.#setAside ?? {}));
    this.dispatchEvent(new Event("pick"));
  }

  async #languagePicked() {
    const { path } = this.file;
    if (path && named(this.languages.value)?.suffix !== languageOf(path).suffix) await this.file.open(null);
    this.#settled();
    this.dispatchEvent(new Event("pick"));
  }

  async #copy(file) {
    this.upload.value = "";
    try {
      await this.show({ code: await textOf(file), language: languageOf(file.name)?.name });
    } catch (error) {
      notify(this.editor.notice, error.message);
    }
  }
}
