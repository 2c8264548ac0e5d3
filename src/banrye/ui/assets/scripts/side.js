// The list of problems, and the page's language and colours.
import { byId, element, say } from "./dom.js";
import { saveAll } from "./saving.js";
import { call } from "./server.js";

const TOAST = 8000;
let problems = null;

const linkTo = ({ id }, ...children) => element("a", { href: `#${encodeURIComponent(id)}` }, ...children);

function row(problem) {
  const dot = element("span", { className: "dot", role: "img", ariaHidden: !problem.tone, ariaLabel: problem.tone ? say(problem.tone) : "" });
  dot.dataset.tone = problem.tone ?? "";
  const name = problem.kind === "folder" ? problem.title : `${problem.id.split("/").pop()} ${problem.title}`;
  const badge = problem.is_new ? [element("span", { className: "badge" }, say("arrived"))] : [];
  return element("li", {}, Object.assign(linkTo(problem, dot, element("bdi", {}, name), ...badge), { title: problem.id }));
}

export async function listProblems() {
  const [before, focused] = [problems, byId("problems").querySelector(":focus")?.title];
  ({ problems } = await call("problems"));
  byId("problems").replaceChildren(...problems.map(row));
  byId("no-problems").hidden = problems.length > 0;
  [...byId("problems").querySelectorAll("a")].find((link) => link.title === focused)?.focus();
  markCurrent();
  const arrived = before && problems.find(({ id, is_new }) => is_new && !before.some((old) => old.id === id && old.is_new));
  if (arrived) {
    const link = linkTo(arrived, say("arrival", arrived));
    byId("toast").replaceChildren(link);
    setTimeout(() => link.remove(), TOAST);
  }
  return problems;
}

export function markCurrent() {
  for (const link of byId("drawer").querySelectorAll("a")) link.ariaCurrent = link.hash === location.hash ? "page" : null;
}

byId("menu").onclick = () => (byId("menu").ariaExpanded = byId("menu").ariaExpanded !== "true");
byId("side").addEventListener("click", ({ target }) => target.closest("a") && (byId("menu").ariaExpanded = false));

for (const choice of document.querySelectorAll("[data-locale]")) {
  choice.onclick = async () => {
    await Promise.all([saveAll(), call("prefer", { key: "locale", value: choice.dataset.locale })]);
    location.reload();
  };
}

// Switching back to the system's own choice follows the system again.
byId("theme").onclick = () => {
  const { dataset } = document.documentElement;
  const [own, other] = matchMedia("(prefers-color-scheme: dark)").matches ? ["dark", "light"] : ["light", "dark"];
  dataset.theme = (dataset.theme || own) === own ? other : "";
  call("prefer", { key: "theme", value: dataset.theme });
};
