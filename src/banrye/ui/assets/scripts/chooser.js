// Choosing an earlier, built-in or archive problem for a new check.
import { byId, element, oneAtATime, say } from "./dom.js";
import { call } from "./server.js";

export class Chooser {
  earlier = [];
  chosen = null;

  constructor(onChoose) {
    this.onChoose = onChoose;
    this.search = oneAtATime(() => this.#search());
    byId("search").oninput = this.search;
    byId("search").onkeydown = ({ key, isComposing }) => {
      const first = byId("found").querySelector("input");
      if (key === "Enter" && !isComposing && first) this.search().then(() => byId("found").querySelector("input")?.click());
    };
  }

  async #search() {
    const words = byId("search").value.toLowerCase().split(/\s+/);
    const own = this.earlier.filter(({ id, title }) => words.every((word) => `${id} ${title}`.toLowerCase().includes(word)));
    const { problems } = await call("search", { words: words.join(" ") });
    const known = problems.filter(({ id, kind }) => !own.some((each) => each.id === id && each.kind === kind));
    const rows = [...own.map((each) => ({ ...each, isEarlier: true })), ...known];
    // What is chosen stays in view, or a check would be of a problem that is not on the page.
    if (this.chosen && !rows.some((row) => this.#isChosen(row))) rows.unshift(this.chosen);
    byId("found").replaceChildren(...rows.map((row) => this.#row(row)), ...(rows.length ? [] : [element("p", { className: "quiet" }, say("nothing_found"))]));
  }

  #isChosen({ id, kind }) {
    return this.chosen?.id === id && this.chosen.kind === kind;
  }

  #row(problem) {
    const onchange = () => this.onChoose((this.chosen = problem));
    const radio = element("input", { type: "radio", name: "problem", checked: this.#isChosen(problem), onchange });
    const kind = say(problem.isEarlier ? "folder" : problem.kind);
    return element("label", {}, radio, element("span", {}, element("b", {}, problem.title), element("bdi", {}, problem.id)), element("small", {}, kind));
  }
}
