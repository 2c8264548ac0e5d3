// One problem: its files on one side, and what came of running them on the other.
import { byId, notify, say } from "./dom.js";
import { Editor } from "./editor.js";
import { FormatPane } from "./format.js";
import { Outcome } from "./outcome.js";
import { colouring, programsIn } from "./program.js";
import { SyncedFile, saveAll, scratch } from "./saving.js";
import { call } from "./server.js";
import { Tabs } from "./tabs.js";

const programs = programsIn("edit");
const format = new FormatPane();
const [statement, other] = ["statement", "other"].map((name) => new SyncedFile(new Editor(byId(`edit-${name}`))));
const files = { solution: programs.solution.file, reference: programs.reference.file, format: format.file, statement, other };
const typed = new Editor(byId("show-input"));
const outcomes = Object.fromEntries(["check", "samples", "input"].map((errand) => [errand, new Outcome(byId(`show-${errand}`), errand, shown)]));
const shows = new Tabs("show", (name) => {
  const isDue = !outcomes.samples.result || outcomes.samples.isStale;
  if (name === "samples" && isDue && !problem.progress) run("samples");
});
const edits = new Tabs("edit", (name) => {
  shows.offer("made", name === "format");
  if (name !== "format") return;
  shows.select("made");
  format.preview();
});
let problem = null; // as the server last told it

const namesIn = ({ versions, chosen }) => JSON.stringify([Object.keys(versions), chosen]);
const choiceOf = (role, { chosen }) => ({ path: chosen[role], language: role === "solution" ? chosen.language : "" });

/** Bring the page up to the server's state of a problem. `reveal` is called once it is fit to be seen. */
export async function showBench(state, reveal) {
  const before = problem?.id === state.id ? problem : null;
  problem = state;
  if (!before) await open();
  else {
    for (const [role, program] of Object.entries(programs)) {
      const isOther = JSON.stringify(choiceOf(role, state)) !== JSON.stringify(choiceOf(role, before));
      if (isOther && !program.isPasted) await program.show(choiceOf(role, state));
    }
  }
  showHeading();
  showProgress();
  reveal();
  if (!before && state.progress) revealOutcomes();
  if (!before || namesIn(state) !== namesIn(before)) await listFiles();
  await Promise.all(Object.values(files).map((file) => file.notice(state.versions[file.path])));
  await Promise.all(Object.values(outcomes).map((outcome) => outcome.update(state)));
}

export async function leaveBench() {
  problem = null;
  await Promise.all(Object.values(files).map((file) => file.open(null)));
}

async function open() {
  const { id, kind } = problem;
  format.problem = id;
  await other.open(null);
  edits.select("solution");
  shows.show("check");
  edits.offer("reference", kind !== "built-in");
  for (const name of ["format", "statement"]) edits.offer(name, kind === "folder");
  await Promise.all([
    ...Object.entries(programs).map(([role, program]) => program.load(`${role} of ${id}`, choiceOf(role, problem))),
    format.file.open(problem.format),
    statement.open(problem.statement),
    scratch.get(`input of ${id}`).then((kept) => (typed.text = kept.text ?? "")),
  ]);
}

function showHeading() {
  byId("title").textContent = problem.title;
  byId("where").textContent = problem.kind === "folder" ? `${problem.id}/` : `${problem.id} · ${say(problem.kind)}`;
  byId("redraft").parentElement.hidden = !(problem.versions[problem.format] && problem.versions[problem.statement]);
}

function showProgress() {
  const { progress } = problem;
  if (!progress && byId("stop") === document.activeElement) byId("check").focus();
  byId("going").hidden = !progress;
  byId("stage").textContent = byId("searching").textContent = progress?.words ?? "";
  byId("spent").value = progress?.stage === "search" ? progress.spent : 0;
}

function edit(name) {
  edits.select(name);
  files[name].editor.area.focus();
}

/** On a narrow screen they lie under the editor. */
function revealOutcomes() {
  if (byId("outcomes").offsetTop > byId("editing").offsetTop) byId("outcomes").scrollIntoView();
}

async function listFiles() {
  const taken = [problem.format, problem.statement, problem.chosen.solution, problem.chosen.reference];
  const rest = [...new Set([...Object.keys(problem.versions), other.path])].filter((path) => path && !taken.includes(path));
  edits.offer("other", rest.length > 0);
  byId("other-file").replaceChildren(...rest.map((path) => new Option(path, path, false, path === other.path)));
  await other.open(byId("other-file").value || null);
  call("programs").then((reply) => Object.values(programs).forEach((program) => program.offer(reply.programs)));
}

function shown(outcome, isNew) {
  if (outcome.errand !== "check" || !problem) return;
  const { editor, file } = programs.solution;
  const marks = (!outcome.isStale && !file.isDirty && outcome.result?.marks) || {};
  editor.mark(marks);
  if (isNew) editor.revealMark();
  document.title = `${outcome.result?.mark ?? ""} ${problem.title} · banrye`;
}

/** Everything is saved first, and pasted code gets a file. */
export async function run(errand = document.activeElement === typed.area ? "input" : "check", effort = "") {
  if (!problem) return;
  const { id } = problem;
  notify(byId("trouble"));
  await saveAll();
  const stuck = Object.keys(files).find((name) => files[name].isDirty);
  if (stuck) {
    edits.select(stuck);
    return files[stuck].editor.notice.querySelector("button")?.focus();
  }
  try {
    for (const [role, program] of Object.entries(programs)) {
      if (program.isPasted) await program.show(choiceOf(role, await call("choose", { problem: id, role, ...program.value })));
      else if (!program.file.path) await program.show(choiceOf(role, problem)); // what runs is what is shown
    }
    shows.show(errand);
    await call("run", { problem: id, errand, effort, typed: errand === "input" ? typed.text : "" });
    revealOutcomes();
  } catch (error) {
    const role = error.field || (problem.chosen.solution ? "" : "solution");
    if (role) edit(role);
    notify(programs[role]?.editor.notice ?? byId("trouble"), error.message);
  }
}

/** A fix or an answer is an edit of the text that was checked, and of no other. */
async function take(name, offer) {
  await saveAll();
  if (files[name].path !== offer.path || files[name].version !== offer.base) return notify(byId("trouble"), say("moved_on"));
  if (name === "solution") edits.select(name);
  files[name].editor.replace(offer.text);
  await run("check");
}

const actions = {
  fix: (offer) => take("solution", offer),
  answer: (offer) => take("format", offer),
  ask(_offer, pressed) {
    const asking = pressed.closest(".asking");
    [asking.hidden, asking.nextElementSibling.hidden] = [true, false];
    asking.nextElementSibling.querySelector("button").focus();
  },
  longer: () => run("check", "longer"),
  reference: () => edit("reference"),
  async checker() {
    const { path } = await call("add_checker", { problem: problem.id });
    await other.open(path);
    edits.offer("other", true);
    edit("other");
  },
  format: () => edit("format"),
};

byId("outcomes").addEventListener("click", ({ target }) => {
  const { action, offer } = target.dataset;
  if (action) actions[action](outcomes.check.result?.offers?.[offer], target);
});
for (const [role, program] of Object.entries(programs)) {
  program.addEventListener("change", () => byId("bench").classList.toggle("has-pasted", Object.values(programs).some((each) => each.isPasted)));
  program.addEventListener("pick", () => program.file.path && call("choose", { problem: problem.id, role, ...program.value }));
}
colouring(other.editor, () => ({ path: other.path ?? "" }));
typed.addEventListener("edit", () => scratch.put(`input of ${problem.id}`, { text: typed.text }));
byId("other-file").onchange = () => other.open(byId("other-file").value);
byId("check").onclick = () => run("check");
byId("run-samples").onclick = () => run("samples");
byId("run-input").onclick = () => run("input");
byId("stop").onclick = () => call("stop", { problem: problem.id });
byId("redraft").onclick = async () => {
  await saveAll();
  try {
    const { text } = await call("draft", { problem: problem.id });
    edit("format");
    format.editor.replace(text);
  } catch (error) {
    notify(statement.editor.notice, error.message);
  }
};
