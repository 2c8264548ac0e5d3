"""JavaScript's slips, and its schema."""

from __future__ import annotations

import re
from collections.abc import Iterator

from banrye.languages.common import syntax
from banrye.languages.common.edits import Edit, Variant, replacing
from banrye.languages.common.repair.editable import EditableProgram
from banrye.languages.common.repair.places import Hints, is_printed, is_stored
from banrye.languages.common.repair.program import Variable
from banrye.languages.common.repair.repairs import Repairs
from banrye.languages.common.repair.schema import Form, Schema
from banrye.languages.common.syntax import Node
from banrye.languages.javascript.syntax import is_es_module, opened

_ONE_ROW_FOR_ALL = re.compile(r"(?:new )?Array\(([^()]+)\)\.fill\(((?:new |Array\(|\[).*)\)")
_PRELUDE = r"""
const banrye_edit = Number(process.argv[process.argv.length - 2]), banrye_seen = new Set();
const banrye_on = [];
for (const pair of process.argv[process.argv.length - 3].split(","))
  banrye_on[pair.split(":")[0]] = Number(pair.split(":")[1]);
let banrye_steps = Number(process.argv[process.argv.length - 1]);
function banrye_fail() {
  process.stdout.write("\x03");
  process.exit(0);
}
function banrye_step(line) {
  if (--banrye_steps < 0) banrye_fail();
  if (banrye_edit < 0 && !banrye_seen.has(line))
    banrye_seen.add(line), process.stdout.write(`\x01${line}\x02`);
  return true;
}
const banrye_runs = [], banrye_noted = new Set();
let banrye_mark;
function banrye_open(number) {
  const point = number >> 1;
  banrye_mark = `\x04${number}`;
  banrye_runs[point] = (banrye_runs[point] || 0) + 1 - number % 2;
  if (banrye_on[SITES - 1]) return false;
  if (banrye_runs[point] <= MOST_RUNS) return banrye_noted.clear(), true;
  if (banrye_noted.has(point)) return false;
  banrye_noted.add(point), banrye_mark += "?";
  return banrye_shut();
}
function banrye_turns(point) {
  return banrye_runs[point] * MOST_POINTS + point === banrye_on[SITES - 1];
}
function banrye_put(value) {
  let text = Object(value) === value ? "" : String(value);
  if (typeof value === "string") text = JSON.stringify(value.slice(0, 40));
  banrye_mark += "\x06" + (text.length <= 40 ? text : "");
  return true;
}
function banrye_shut() {
  process.stdout.write(banrye_mark + "\x05");
  return false;
}
"""


class JavaScriptProgram(EditableProgram):
    counterparts = (
        "min max, floor ceil, floor round, true false, indexOf lastIndexOf, shift pop, keys values, "
        "some every, sort reverse"
    )
    math = "Math."
    equality = ("===", "!==")
    huge = ("Infinity",)
    word_order = "{0}.localeCompare({2})"
    emptiness = ("{}.length === 0", "{}.length > 0")
    printing = 'console.log("{}")'
    prints = r"(print|console\.log)\("

    def resets(self, variable: Variable) -> Iterator[str]:
        yield from super().resets(variable)
        if not variable.is_scalar:
            yield from (f"{variable.name}.fill(0)", f"{variable.name}.length = 0")

    def is_plumbing(self, node: Node) -> bool:
        """A warm host gives up on a program that opens another module or file."""
        return syntax.callee(node) in ("require", "readFileSync")

    def own_edits(self, node: Node, hints: Hints) -> Iterator[Edit]:
        if node.kind in syntax.CALL and node.text.endswith(".sort()"):
            yield replacing(node.parts[-1], "((a, b) => a - b)", 30)
        if syntax.callee(node) == "split" and node.within not in syntax.MEMBER:  # `"10" < "2"`
            yield replacing(node, f"{node.text}.map(Number)", 12)
        is_kept = is_stored(node) and node.within != "return_statement"
        if is_kept and (node.kind in syntax.INDEXING or syntax.callee(node) in ("shift", "trim", "toString")):
            yield replacing(node, f"Number({node.text})", 3)
        if shared := _ONE_ROW_FOR_ALL.fullmatch(node.text):
            yield replacing(node, f"Array.from({{length: {shared[1]}}}, () => {shared[2]})", 30)
        if is_printed(node) and self.is_number(node) and node.kind not in syntax.NUMBER:
            yield replacing(node, f"{node.operand} + 0", 1, "output-format")  # which turns -0 into 0


class JavaScriptSchema(Schema):
    steps_a_second = 3e7

    def with_prelude(self, text: str, optimised: bool) -> Variant:
        prelude = self.sized(_PRELUDE)
        if self.program.is_called or is_es_module(self.program.text):
            return Variant(opened(text, prelude))
        return Variant(opened(text, prelude + "try {\n") + "\n} catch { banrye_fail(); }\n")

    def is_fixed(self, node: Node, form: Form) -> bool:
        return node.text.strip("'\";") == "use strict"


REPAIRS = Repairs(JavaScriptProgram, JavaScriptSchema)
