// Nothing that is typed is lost: it goes to its file or, having none, to the server's memory.
// Until the server has it, the tab's own storage holds it, in case of a reload.
import { button, debounced, notify, oneAtATime, say } from "./dom.js";
import { call } from "./server.js";

const DELAY = 400;
const keepers = new Set();

function hold(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is full. The server is about to have it all the same.
  }
}
const held = (key) => JSON.parse(sessionStorage.getItem(key));

export const saveAll = () => Promise.all([...keepers].map((keeper) => keeper.save()));
document.addEventListener("visibilitychange", () => saveAll().catch(() => {}));
addEventListener("beforeunload", (event) => [...keepers].some((keeper) => keeper.isAtRisk) && event.preventDefault());

/** A value that has no file, such as a form's. */
export class Scratch {
  #unsent = new Map();

  constructor() {
    keepers.add(this);
    this.save = oneAtATime(async () => {
      for (const [box, text] of [...this.#unsent]) {
        await call("remember", { box, text });
        if (this.#unsent.get(box) === text) this.#unsent.delete(box);
      }
    });
    this.saveSoon = debounced(() => this.save().catch(() => {}), DELAY);
  }

  /** This tab's own comes first, so that two tabs can each have a form. */
  async get(box) {
    return held(`box ${box}`) ?? JSON.parse((await call("recall", { box })).text || "{}");
  }

  put(box, value) {
    hold(`box ${box}`, value);
    this.#unsent.set(box, JSON.stringify(value));
    this.saveSoon();
  }
}

export const scratch = new Scratch();

/** An editor and a file, kept alike. Where both have changed, the user chooses. */
export class SyncedFile {
  path = null;
  #base = ""; // the version that the editor's text started from
  #saved = "";
  #isStuck = false;
  #turns = Promise.resolve();

  constructor(editor) {
    this.editor = editor;
    keepers.add(this);
    const saveSoon = debounced(() => this.save().catch(() => {}), DELAY);
    editor.addEventListener("edit", () => {
      if (!this.path) return;
      hold(`file ${this.path}`, { text: editor.text, base: this.#base });
      saveSoon();
    });
  }

  get isDirty() {
    return Boolean(this.path) && this.editor.text !== this.#saved;
  }

  get isAtRisk() {
    return this.isDirty && !this.#isStuck;
  }

  get version() {
    return this.isDirty ? null : this.#base;
  }

  /** One thing at a time, in the order asked. */
  inTurn(work) {
    return (this.#turns = this.#turns.then(work, work));
  }

  /** With null, the editor is left with no file. */
  open(path) {
    return this.inTurn(async () => {
      if (path === this.path) return;
      await this.#write();
      this.forget();
      if (!path) return;
      const file = await this.#read(path);
      this.editor.area.readOnly = !file;
      const mine = file && (held(`file ${path}`) ?? file.unsaved);
      [this.#saved, this.#base] = [file?.text ?? "", mine?.base ?? file?.version];
      this.editor.text = mine?.text ?? this.#saved;
      this.editor.box.scrollTo(0, 0);
      this.path = path;
      if (file && !this.isDirty) this.#take(file);
      await this.#write();
    });
  }

  /** Part from the file, and leave it as it is. */
  forget() {
    [this.path, this.#isStuck, this.editor.area.readOnly] = [null, false, false];
    notify(this.editor.notice);
  }

  save() {
    return this.inTurn(() => this.#write());
  }

  /** The server says that the file's version is this. */
  notice(version = "") {
    return this.inTurn(async () => {
      if (!this.path || version === this.#base || this.#isStuck || this.editor.area.readOnly) return;
      if (this.isDirty) return this.#write();
      const file = await this.#read(this.path);
      if (file && !this.isDirty) this.#take(file);
    });
  }

  discardEdit() {
    hold(`file ${this.path}`, null);
    this.forget();
  }

  #take(file) {
    [this.#saved, this.#base, this.editor.text] = [file.text, file.version, file.text];
    hold(`file ${this.path}`, null);
  }

  async #read(path) {
    try {
      return await call("read", { path });
    } catch (error) {
      notify(this.editor.notice, error.message);
    }
  }

  async #write(isForced = false) {
    if (!this.isDirty && !(isForced || this.#isStuck)) return hold(`file ${this.path}`, null);
    const [path, text] = [this.path, this.editor.text];
    try {
      const { version } = await call("write", { path, text, base: this.#base });
      [this.#saved, this.#base, this.#isStuck] = [text, version, false];
      hold(`file ${path}`, this.isDirty ? { text: this.editor.text, base: version } : null);
      notify(this.editor.notice);
    } catch (error) {
      if (error.status === 409) await this.#askWhich();
      else if (error.status) notify(this.editor.notice, error.message);
    }
  }

  async #askWhich() {
    const file = await this.#read(this.path);
    if (!file) return;
    const settle = (text) => this.inTurn(async () => {
      this.editor.replace(text ?? this.editor.text);
      this.#base = file.version; // only the version that was asked about is written over
      await this.#write(true);
      this.editor.area.focus();
    });
    [this.#saved, this.#isStuck] = [file.text, true];
    notify(this.editor.notice, say("conflict", { path: this.path }), button(say("keep_mine"), () => settle(null)), button(say("take_theirs"), () => settle(file.text)));
  }
}
