// The format's editor, beside the inputs that it makes.
import { button, byId, debounced, element, notify, oneAtATime, say } from "./dom.js";
import { Editor } from "./editor.js";
import { SyncedFile } from "./saving.js";
import { call } from "./server.js";

export class FormatPane {
  problem = null;
  #seed = 0;

  constructor() {
    this.editor = new Editor(byId("edit-format"));
    this.file = new SyncedFile(this.editor);
    this.preview = oneAtATime(() => this.#preview());
    const previewSoon = debounced(this.preview, 200);
    this.editor.addEventListener("change", () => this.#colour());
    this.editor.addEventListener("change", previewSoon);
    byId("others").onclick = () => {
      this.#seed++;
      this.preview();
    };
  }

  #colour() {
    const { text } = this.editor;
    const pieces = [...text.matchAll(/(^[ \t]*\?.*|\{[^{}\n]*\}\?)|"[^"\n]*"|(#.*)|[^]/gm)];
    this.editor.colour(text, pieces.map(([piece, doubt, comment]) => [doubt ? "literal" : comment ? "comment" : "", piece]));
  }

  async #preview() {
    const { text } = this.editor;
    if (byId("edit-format").hidden) return;
    byId("made").ariaBusy = true;
    const asked = { problem: this.problem, text, seed: this.#seed };
    const made = text.trim() ? await call("preview", asked).catch((error) => ({ error })) : { inputs: [], misfits: [] };
    if (text !== this.editor.text) return;
    byId("made").ariaBusy = !made.inputs;
    this.editor.mark(made.mistake ? { [made.mistake.line]: "refused" } : {});
    if (made.error) return notify(byId("mistake"), made.error.message);
    if (made.mistake) return this.#complain(made.mistake);
    notify(byId("mistake"));
    byId("made").replaceChildren(
      ...made.misfits.map((misfit) => element("p", { className: "note kept" }, misfit)),
      ...(made.fitting ? [element("p", { className: "fits" }, made.fitting)] : []),
      ...made.inputs.map((input) => element("pre", { className: "words" }, input)),
    );
  }

  #complain({ line, column, cause, fix }) {
    this.editor.box.style.setProperty("--column", column);
    const mend = () => {
      this.editor.area.focus();
      this.editor.replace(this.editor.text.split("\n").with(line - 1, fix).join("\n"));
    };
    const offers = fix ? [button(say("mend", { fix: fix.trim() }), mend)] : [];
    notify(byId("mistake"), say("mistake", { line, cause }), ...offers);
  }
}
