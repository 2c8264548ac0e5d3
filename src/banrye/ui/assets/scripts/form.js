// The first page: a problem, a solution, perhaps a reference, and one button.
import { Chooser } from "./chooser.js";
import { byId, given, notify } from "./dom.js";
import { Editor } from "./editor.js";
import { programsIn } from "./program.js";
import { saveAll, scratch } from "./saving.js";
import { call } from "./server.js";
import { Tabs } from "./tabs.js";

const statement = new Editor(byId("way-paste"));
const programs = programsIn("new");
const editors = [statement, programs.solution.editor, programs.reference.editor];
const ways = new Tabs("way", changed);
export const chooser = new Chooser(changed);
let isBusy = false;

function changed() {
  scratch.put("problem", { way: ways.current, statement: statement.text, chosen: chooser.chosen });
  notify(problemNotice());
  refresh();
}

const problemNotice = () => byId(`way-${ways.current}`).querySelector(".notice");

function refresh() {
  // The example fills the form, so it is offered only where that costs nothing.
  byId("example").hidden = editors.some((editor) => editor.text.trim());
  byId("new-reference").classList.toggle("is-needless", ways.current === "choose" && chooser.chosen?.kind === "built-in");
}

export async function showForm() {
  const [kept, { programs: paths }] = await Promise.all([scratch.get("problem"), call("programs")]);
  statement.text = kept.statement ?? "";
  chooser.chosen = kept.chosen ?? null;
  ways.show(kept.way ?? "paste");
  for (const program of Object.values(programs)) program.offer(paths);
  await Promise.all(Object.entries(programs).map(([role, program]) => program.load(role)));
  refresh();
  chooser.search();
}

export const leaveForm = () => Promise.all(Object.values(programs).map((program) => program.file.open(null)));

export async function find() {
  if (isBusy) return;
  isBusy = byId("find").ariaBusy = true;
  try {
    await saveAll();
    const stuck = Object.values(programs).find((program) => program.file.isDirty);
    if (stuck) return stuck.editor.notice.querySelector("button")?.focus();
    const chosen = ways.current === "choose" && chooser.chosen;
    const problem = chosen ? { [chosen.isEarlier ? "earlier" : "known"]: chosen.id } : { statement: ways.current === "paste" ? statement.text : "" };
    const reply = await call("begin", { ...problem, solution: programs.solution.value, reference: programs.reference.value });
    // What went unused stays for next time.
    scratch.put("problem", chosen ? { statement: statement.text } : {});
    for (const role of Object.keys(programs)) scratch.put(role, {});
    location.hash = encodeURIComponent(reply.problem);
  } catch (error) {
    const editor = programs[error.field]?.editor;
    notify(editor?.notice ?? problemNotice(), error.message);
    (editor?.area ?? (ways.current === "paste" ? statement.area : byId("search"))).focus();
  } finally {
    isBusy = byId("find").ariaBusy = false;
  }
}

statement.addEventListener("edit", changed);
for (const editor of editors) editor.addEventListener("change", refresh);
// No problem is watched yet, so a chosen file is read again when its user comes back from editing it.
addEventListener("focus", () => Object.values(programs).forEach(({ file }) => file.notice(null)));
byId("find").onclick = find;
byId("example").onclick = async () => {
  statement.text = given.example.statement;
  ways.select("paste");
  await Promise.all(Object.entries(programs).map(([role, program]) => program.show({ code: given.example[role] })));
  byId("find").focus();
};
