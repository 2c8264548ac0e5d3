// Which view is shown, and the one request that waits for the server's news.
import { leaveBench, run, showBench } from "./bench.js";
import { byId, notify } from "./dom.js";
import { chooser, find, leaveForm, showForm } from "./form.js";
import { saveAll } from "./saving.js";
import { Refused, call } from "./server.js";
import { listProblems, markCurrent } from "./side.js";

const RETRY = 2000;
let asking = new AbortController();
let shown = null; // the problem's id, or "" for the form
let listing = null;
let locked = []; // the editors, while there is no server

function wanted() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** Text that is typed with no server could not be saved. */
function setLost(isLost) {
  if (byId("lost").hidden === !isLost) return;
  byId("lost").hidden = !isLost;
  locked = isLost ? [...document.querySelectorAll("textarea:not([readonly])")] : locked;
  for (const area of locked) area.readOnly = isLost;
  if (!isLost) saveAll();
}

async function show(state, id) {
  const isOther = id !== shown;
  if (state.listing !== listing) {
    listing = state.listing;
    chooser.earlier = await listProblems();
  }
  if (state.error) {
    history.replaceState(null, "", "#");
    await show({ listing }, "");
    return notify(byId("trouble"), state.error);
  }
  if (isOther) await (id ? leaveForm() : leaveBench());
  if (id) await showBench(state.problem, () => reveal(id));
  else if (isOther) await showForm().then(() => reveal(id));
}

function reveal(id) {
  if (id === shown) return;
  [byId("form").hidden, byId("bench").hidden] = [Boolean(id), !id];
  notify(byId("trouble"));
  markCurrent();
  scrollTo(0, 0);
  if (!id) document.title = "banrye";
  if (shown !== null) byId(id ? "title" : "main").focus({ preventScroll: true });
  shown = id;
}

/** A hidden tab does not ask, since a browser has only six connections for all of them. */
async function follow() {
  for (let after = -1; ; ) {
    if (document.hidden && shown !== null) await new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
    const [id, { signal }] = [wanted(), (asking = new AbortController())];
    try {
      const state = await call("state", { problem: id, after: id === shown ? after : -1 }, signal);
      if (state.is_closed) throw new Refused(0);
      setLost(false);
      after = state.count;
      await show(state, id);
    } catch (error) {
      after = -1;
      if (signal.aborted) continue;
      if (error.status === 0) setLost(true);
      else notify(byId("trouble"), error.message);
      await new Promise((done) => setTimeout(done, RETRY));
    }
  }
}

addEventListener("hashchange", () => asking.abort());
document.addEventListener("visibilitychange", () => asking.abort());
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  notify(byId("trouble"), event.reason.message);
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !byId("lost").hidden) return;
  // Ctrl-S is a habit, and the browser's own would save the page.
  const action = { Enter: shown ? run : find, NumpadEnter: shown ? run : find, KeyS: saveAll }[event.code];
  if (!action) return;
  event.preventDefault();
  action();
});
// A dropped file is for an editor, and must not take the page's place.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
byId("skip").onclick = () => byId("main").focus();
if (navigator.platform.startsWith("Mac")) for (const key of document.querySelectorAll("kbd.keys")) key.textContent = "⌘ ↵";
follow();
