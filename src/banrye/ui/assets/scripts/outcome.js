// The result of a check, of the samples or of a typed input, as it comes.
import { announce, oneAtATime } from "./dom.js";
import { showReport } from "./report.js";
import { call } from "./server.js";

export class Outcome {
  result = null;
  #problem = null;
  #shown = null; // the stamp of `result`

  constructor(panel, errand, onShow) {
    [this.panel, this.errand, this.onShow] = [panel, errand, onShow];
    this.box = panel.querySelector(".outcome");
    this.refresh = oneAtATime(() => this.#refresh());
  }

  /** `problem` is the server's state of it. */
  update(problem) {
    if (problem.id !== this.#problem?.id) this.#show(null, null);
    this.#problem = problem;
    return this.refresh();
  }

  get isStale() {
    return Boolean(this.#problem.results[this.errand]?.is_stale);
  }

  async #refresh() {
    const { id, results } = this.#problem;
    const stamp = results[this.errand]?.stamp ?? null;
    const isNew = stamp !== this.#shown;
    if (isNew) {
      const { result } = await call("result", { problem: id, errand: this.errand });
      if (id !== this.#problem.id) return;
      this.#show(result, stamp);
    }
    const { progress } = this.#problem;
    const isRunning = progress?.errand === this.errand;
    // An old result stays, faded, until the new one has something to show.
    this.box.classList.toggle("is-old", isRunning && !progress.has_found);
    this.box.classList.toggle("is-stale", !isRunning && this.isStale);
    this.panel.dataset.state = this.result ? "" : isRunning ? "searching" : "blank";
    this.onShow(this, isNew);
  }

  #show(result, stamp) {
    const isNews = result && result.headline !== this.result?.headline;
    const hadFocus = this.box.contains(document.activeElement);
    [this.result, this.#shown, this.box.hidden] = [result, stamp, !result];
    this.box.dataset.tone = result?.tone ?? "";
    this.box.querySelector(".verdict .sign").textContent = result?.mark ?? "";
    this.box.querySelector(".verdict h2").textContent = result?.headline ?? "";
    showReport(this.box.querySelector(".report"), result?.html ?? "", result?.data);
    if (hadFocus && !this.box.contains(document.activeElement)) document.getElementById(`${this.panel.id}-tab`).focus();
    if (!isNews) return;
    announce(result.headline);
    this.panel.scrollTo(0, 0);
  }
}
