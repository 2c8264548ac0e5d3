// The recorded run, one step at a time.
let current;

function goTo(index, scroll = true) {
  const { steps } = data;
  const step = steps[(current = index)];
  // The panel never shrinks, or at the foot of the page the buttons would slide away.
  byId("state").style.minHeight = `${byId("state").offsetHeight}px`;
  byId("step").value = index;
  byId("count").textContent = plainMessage("count", { step: index + 1, steps: steps.length });
  for (const id of ["first", "back"]) offer(id, index > 0);
  for (const id of ["next", "last"]) offer(id, index < steps.length - 1);
  byId("listing").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = byId(`line-${step.line}`);
  line?.setAttribute("aria-current", "step");
  if (line && scroll) reveal(line);
  const skipped = step.skipped ? message("skipped", { count: step.skipped.toLocaleString("en") }) : [];
  announce(step.event === "error" ? "bad" : "", skipped, message(step.event, step));
  drawVariables(index);
  byId("printed").textContent = steps.slice(0, index + 1).map((each) => each.printed).join("");
  byId("printed").scrollTop = byId("printed").scrollHeight;
}

/** After the last such step, go round to the first. */
function goToNext(isWanted, scroll) {
  const later = data.steps.findIndex((step, at) => at > current && isWanted(step));
  const index = later < 0 ? data.steps.findIndex(isWanted) : later;
  if (index >= 0) goTo(index, scroll);
}

function startStepping(scroll) {
  const { steps } = data;
  for (const line of new Set(steps.map((step) => step.line))) {
    const button = element("button", "", line);
    button.tabIndex = -1; // the keyboard has the slider and its shortcuts
    button.setAttribute("aria-label", plainMessage("go_to_line", { line }));
    button.addEventListener("click", () => goToNext((step) => step.line === line, false));
    byId(`line-${line}`)?.firstChild.replaceWith(button);
  }
  onPress("first", () => goTo(0));
  onPress("back", () => goTo(current - 1));
  onPress("next", () => goTo(current + 1));
  onPress("last", () => goTo(steps.length - 1));
  byId("step").max = steps.length - 1;
  byId("step").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
  byId("stepper").hidden = byId("state").hidden = false;
  goTo(0, scroll);
}

const isSuspect = (step) => byId(`line-${step.line}`)?.matches(".suspect, .removed");
// By position on the keyboard, so that S works while typing in Hangul.
const shortcuts = { ArrowLeft: () => byId("back").click(), ArrowRight: () => byId("next").click(), KeyS: () => goToNext(isSuspect) };
const SIDEWAYS = { ArrowLeft: -80, ArrowRight: 80 };
onKey(document, ({ code, target, shiftKey }) => {
  const hasOwnKeys = target.matches("textarea, select, input:not(#step), [role=tab], .figures .wide");
  if (!shortcuts[code] || hasOwnKeys || !byId("stepper")?.offsetParent) return;
  if (shiftKey) return target.matches(".wide") && (() => target.scrollBy(SIDEWAYS[code] ?? 0, 0));
  return () => {
    shortcuts[code]();
    const { top, bottom } = byId("stepper").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight / 2) byId("program").scrollIntoView();
  };
});
