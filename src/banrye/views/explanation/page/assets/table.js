// The interval table, filled as far as the reader has stepped, with one cell's working shown.
const term = (name, { start, size }) => `${name}(${start + 1},${start + size})`;

class TableWalk {
  constructor() {
    this.kept = new Map(); // for each game, how far its table is filled and which cell is chosen
    onPress("clear", () => this.goTo(0));
    onPress("back", () => this.goTo(this.position - 1));
    onPress("step", () => this.goTo((this.position % this.cells.length) + 1));
    onPress("fill", () => this.goTo(this.cells.length));
    byId("filled").addEventListener("input", (event) => this.goTo(event.target.valueAsNumber));
    byId("grid").addEventListener("click", (event) => {
      const cell = this.cells.find(({ node }) => node.contains(event.target));
      if (cell) this.choose(cell); // with no scrolling, which would take it from under the finger
    });
  }

  /** Up and right lengthen the interval; down and left shorten it. */
  actionFor({ key, target }) {
    if (target === byId("filled")) return; // the slider has its own use for the arrows
    const upright = byId("grid").contains(target) && { ArrowUp: [-1, 1], ArrowDown: [1, -1] }; // or they scroll the page
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ...upright }[key];
    return step && (() => this.shift(...step));
  }

  /** How many cells come before the chosen one, and that one. Back and Next go on from here. */
  get position() {
    return this.cells.indexOf(this.chosen) + 1;
  }

  show(game) {
    this.game = game;
    this.bySize = game.cells.map((row, index) => row.map((_, start) => this.makeCell(start, index + 1)));
    this.cells = this.bySize.flat(); // in the order of filling
    this.filled = this.cells.length;
    this.marked = [];
    const header = (label, scope) => Object.assign(element("th", "", label), { scope });
    const places = [...game.cards.keys()];
    const rows = places.map((start) => {
      const cells = places.map((end) => this.at({ start, size: end - start + 1 })?.node ?? element("td"));
      return element("tr", "", header(start + 1, "row"), ...cells);
    });
    const labels = ["i \\ j", ...places.map((place) => place + 1)].map((label) => header(label, "col"));
    byId("grid").replaceChildren(element("thead", "", element("tr", "", ...labels)), element("tbody", "", ...rows));
    byId("filled").max = this.cells.length;
    const [filled, position] = this.kept.get(game) ?? [this.filled, this.filled];
    byId("working").replaceChildren();
    byId("working").style.minHeight = "";
    this.fillTo(filled, this.cells[position - 1]);
    this.reveal();
  }

  goTo(filled) {
    this.fillTo(filled);
    this.reveal();
  }

  makeCell(start, size) {
    const node = element("td", "cell", numeral(this.game.cell({ start, size }).best));
    node.classList.toggle("on-line", this.game.isOnLine({ start, size }));
    node.dataset.interval = `${start + 1},${start + size}`;
    node.tabIndex = -1;
    return { start, size, node };
  }

  at({ start, size }) {
    return this.bySize[size - 1]?.[start];
  }

  shift(starts, sizes) {
    const from = this.chosen ?? this.cells[0];
    const cell = this.at({ start: from.start + starts, size: from.size + sizes }) ?? from;
    this.choose(cell);
    this.reveal();
    cell.node.focus({ preventScroll: true });
  }

  /** Choosing a cell that is still empty fills the table up to it. */
  choose(cell) {
    this.fillTo(Math.max(this.filled, this.cells.indexOf(cell) + 1), cell);
  }

  fillTo(filled, chosen = this.cells[filled - 1]) {
    const total = this.cells.length;
    for (let index = Math.min(filled, this.filled); index < Math.max(filled, this.filled); index++) {
      this.cells[index].node.classList.toggle("empty", index >= filled);
    }
    Object.assign(this, { filled, chosen });
    this.kept.set(this.game, [filled, this.position]);
    byId("filled").value = filled;
    byId("count").textContent = plainMessage("count", { filled, total });
    byId("grid").classList.toggle("complete", filled === total);
    byId("step").textContent = data.text[this.position === total ? "step_from_start" : "step"];
    for (const id of ["clear", "back"]) offer(id, filled > 0);
    offer("fill", filled < total);
    this.mark();
    // It never shrinks: a page that is scrolled to its end would slide down.
    byId("working").style.minHeight = `${byId("working").getBoundingClientRect().height}px`;
    byId("working").replaceChildren(...(chosen ? this.working(chosen) : [element("p", "", data.text.empty_table)]));
  }

  mark() {
    for (const { node } of this.marked) {
      node.classList.remove("chosen", "source");
      node.removeAttribute("aria-selected");
      node.tabIndex = -1;
    }
    const current = this.chosen ?? this.cells[0];
    const sources = current.size > 1 ? SIDES.map((side) => this.at(after(current, side))) : [];
    this.marked = [current, ...sources];
    for (const { node } of sources) node.classList.add("source");
    current.node.classList.toggle("chosen", Boolean(this.chosen));
    current.node.setAttribute("aria-selected", Boolean(this.chosen));
    current.node.tabIndex = 0;
  }

  /** Scroll the table, never the page, so that the cell and its sources are in view. */
  reveal() {
    const { node } = this.chosen ?? this.cells[0];
    const scroller = byId("grid-scroller");
    const [view, box] = [scroller, node].map((each) => each.getBoundingClientRect());
    const [left, right] = [box.left - 2 * box.width - view.left, box.right + box.width / 2 - view.right];
    const [top, bottom] = [box.top - 1.5 * box.height - view.top, box.bottom + 1.5 * box.height - view.bottom];
    scroller.scrollBy(right > 0 ? right : Math.min(left, 0), bottom > 0 ? bottom : Math.min(top, 0));
  }

  working(cell) {
    const { best, sides } = this.game.cell(cell);
    const total = this.game.total(cell);
    const option = (label, wins, formula, ...arithmetic) => {
      const badge = wins ? [" ", element("span", "badge", data.text.best)] : [];
      const lines = [element("code", "", formula), element("code", "", "= ", ...arithmetic)];
      return element("li", wins ? "wins" : "", element("span", "", ...label, ...badge), ...lines);
    };
    const end = (side) => {
      const rest = after(cell, side);
      const reply = this.game.cell(rest).best;
      return option(
        message(`take_${side}`, { card: this.game.card(cell, side) }),
        sides.includes(side),
        `${term("sum", cell)} − ${term("best", rest)}`,
        ...[numeral(total), " − ", numeral(reply < 0 ? `(${reply})` : reply)],
        ...[" = ", numeral(best - this.game.cost(cell, side))],
      );
    };
    const options = cell.size > 1 ? SIDES.map(end) : [option(message("only_card"), true, term("sum", cell), numeral(total))];
    return [element("h3", "", `${term("best", cell)} = `, numeral(best)), element("ul", "options", ...options)];
  }
}
