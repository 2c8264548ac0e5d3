// The variables at one step of the recorded run. What changed since the step before is outlined.
const marked = (node, changed) => (changed && node.classList.add("changed"), node);
const gap = (isThere) => (isThere ? [element("span", "gap", "…")] : []);

/** A large value is shown in part. A cell that was out of view a step ago is known only if it is `fresh`. */
function hasChanged(value, old, row, column) {
  if (value.fresh) return value.fresh[0] === row && value.fresh[1] === column && value !== old;
  return old && old.rows[row - old.top]?.[column - old.left] !== value.rows[row - value.top][column - value.left];
}

function rowOfCells(value, old) {
  const before = new Map(old?.keys.map((key, at) => [key, old.rows[0][at]]));
  const cells = value.rows[0].map((text, at) => {
    const key = value.keys[at];
    const changed = key === undefined ? hasChanged(value, old, 0, value.left + at) : old && before.get(key) !== text;
    const [label, cell] = [element("small", "", key ?? value.left + at), marked(element("b", "", text), changed)];
    return element("span", "", ...(key === undefined ? [cell, label] : [label, cell]));
  });
  return element("dd", "cells", ...gap(value.left), ...cells, ...gap(value.cut));
}

function tableOfCells(value, old) {
  const width = Math.max(...value.rows.map((row) => row.length));
  const head = element("tr", "", element("th"), ...Array.from({ length: width }, (_, at) => element("th", "", value.left + at)));
  const rows = value.rows.map((row, at) => {
    const cells = row.map((text, column) => marked(element("td", "", text), hasChanged(value, old, value.top + at, value.left + column)));
    return element("tr", "", element("th", "", value.top + at), ...cells);
  });
  return element("dd", "wide", element("table", "table", head, ...rows), value.cut ? "…" : "");
}

function variables(scope, earlier) {
  const entries = Object.entries(scope).map(([name, place]) => {
    const [value, old] = [data.values[place], data.values[earlier[name]]];
    if (!value.rows.length) {
      return marked(element("div", "single", element("dt", "", name), element("dd", "", value.text)), value !== old);
    }
    const cells = (value.is_table ? tableOfCells : rowOfCells)(value, old);
    cells.dataset.name = name;
    return element("div", "many", element("dt", "", name, " ", element("small", "", value.text)), cells);
  });
  return element("dl", "", ...entries);
}

/** The locals at the step before in the same call, across any calls that it made. */
function earlierLocals(index) {
  const { depth } = data.steps[index];
  const last = data.steps.findLast((step, at) => at < index && step.depth <= depth);
  return last?.depth === depth && last.event === "line" ? last.locals : {};
}

/** Each table stays where it was scrolled to, unless its changed cell is out of view. */
function replaceVariables(parts) {
  const tables = () => byId("variables").querySelectorAll(".wide");
  const scrolled = new Map([...tables()].map((table) => [table.dataset.name, table.scrollLeft]));
  const focused = byId("variables").querySelector(":focus")?.dataset.name;
  byId("variables").replaceChildren(...parts);
  for (const table of tables()) {
    table.scrollLeft = scrolled.get(table.dataset.name) ?? 0;
    if (table.dataset.name === focused) table.focus({ preventScroll: true });
    const [view, cell] = [table, table.querySelector(".changed")].map((each) => each?.getBoundingClientRect());
    if (cell && (cell.left < view.left + cell.width || cell.right > view.right)) table.scrollLeft += cell.left - view.left - view.width / 2;
  }
}

function drawVariables(index) {
  const step = data.steps[index];
  const parts = [];
  if (step.calls.length) {
    const calls = [...(step.depth > step.calls.length ? ["…"] : []), ...step.calls].join(" › ");
    const depth = step.depth > 1 ? ` (${plainMessage("depth", step)})` : "";
    const hasEnded = step.event === "end";
    const heading = hasEnded ? plainMessage("as_it_ended", { calls }) : calls + depth;
    const earlier = hasEnded ? data.steps.findLast((each) => each.depth === 1)?.locals : earlierLocals(index);
    parts.push(element("h3", "", heading), variables(step.locals, earlier ?? {}));
  }
  if (Object.keys(step.globals).length) {
    parts.push(element("h3", "", data.text.globals), variables(step.globals, data.steps[index - 1]?.globals ?? {}));
  }
  replaceVariables(parts.length ? parts : [element("p", "quiet", data.text.no_variables)]);
}
