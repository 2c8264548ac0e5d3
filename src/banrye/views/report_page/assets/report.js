/** Scroll a box, never the page, so that a line of it is in view. */
function reveal(line) {
  const box = line.offsetParent;
  if (!box) return; // it is hidden
  const above = line.offsetTop - box.scrollTop;
  if (above < 0 || above + 2 * line.offsetHeight > box.clientHeight) box.scrollTop = line.offsetTop - box.clientHeight / 3;
}

const pointedAt = (part) => part.querySelector(".removed, .refused") ?? part.querySelector("[data-rank='1']");

/** Bring what matters in a part of the report into view, and make its controls work. */
function enliven(part) {
  // A wrapped line goes on further in than it began, or it would pass for a line of its own.
  for (const code of part.querySelectorAll(".listing code")) {
    const indent = Math.min(code.textContent.match(/^\s*/)[0].replaceAll("\t", "    ").length, 16) + 4;
    Object.assign(code.style, { paddingLeft: `${indent}ch`, textIndent: `-${indent}ch` });
  }
  for (const mark of part.querySelectorAll("mark")) reveal(mark);
  if (pointedAt(part)) reveal(pointedAt(part));
  // A dialogue ends where it went wrong.
  for (const dialogue of part.querySelectorAll(".dialogue")) dialogue.scrollTop = dialogue.scrollHeight;

  // A tree wider than the screen opens on its root.
  for (const network of part.querySelectorAll(".network")) {
    const vertices = [...network.querySelectorAll("circle")].map((vertex) => vertex.getBoundingClientRect());
    const [root] = vertices.sort((one, other) => one.top - other.top);
    const view = network.parentElement.getBoundingClientRect();
    network.parentElement.scrollLeft += root.left - view.left - view.width / 2;
  }

  part.querySelector("#copy")?.addEventListener("click", async () => {
    await navigator.clipboard.writeText(data.input);
    const [button, label] = [byId("copy"), data.text.copy];
    button.textContent = data.text.copied;
    setTimeout(() => (button.textContent = label), 3000);
  });
  if (part.querySelector("#stepper")) startStepping(!pointedAt(part));
}
