// Where the report is part of a live page, which imports this.
const drawnFrom = new WeakMap();

/** Show the report's newest state. A part that has not changed is left alone, with its scroll and focus. */
export function showReport(box, html, newData) {
  if (newData) data = newData;
  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  const old = new Map([...box.children].map((part) => [drawnFrom.get(part), part]));
  const fresh = [...parsed.content.children];
  // The steps are in the data, so the same markup may stand for another run.
  const parts = fresh.map((part) => (!part.querySelector("#stepper") && old.get(part.outerHTML)) || part);
  for (const part of [...box.children]) if (!parts.includes(part)) part.remove();
  parts.forEach((part, at) => box.children[at] === part || box.insertBefore(part, box.children[at] ?? null));
  for (const part of parts.filter((each) => fresh.includes(each))) {
    drawnFrom.set(part, part.outerHTML);
    enliven(part);
  }
}
