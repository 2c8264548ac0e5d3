// Tab and Enter in an editor. Tab indents only once the user is typing there, so it never traps the keyboard.
const UNIT = "    ";

export function indentOnKey(editor) {
  const { area, box } = editor;
  const takeTab = (isTaken) => box.classList.toggle("typing", isTaken);
  area.addEventListener("pointerup", () => takeTab(Boolean(area.value)));
  area.addEventListener("blur", () => takeTab(false));
  area.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || area.readOnly) return;
    if (event.key === "Escape") takeTab(false);
    else if (event.key === "Enter") newLine(editor, event);
    else if (event.key === "Tab" && box.matches(".typing")) shift(editor, event);
    if (event.key.length === 1 || event.key === "Enter") takeTab(true);
  });
}

const unitOf = (text) => (/^\t/m.test(text) ? "\t" : UNIT);
const lineStart = (text, at) => text.slice(0, at).lastIndexOf("\n") + 1;

function newLine(editor, event) {
  const { value, selectionStart } = editor.area;
  const before = value.slice(lineStart(value, selectionStart), selectionStart);
  event.preventDefault();
  editor.type(`\n${before.match(/^[ \t]*/)[0]}${/[:{]\s*$/.test(before) ? unitOf(value) : ""}`);
}

function shift(editor, event) {
  const { value, selectionStart, selectionEnd } = editor.area;
  event.preventDefault();
  if (!event.shiftKey && !value.slice(selectionStart, selectionEnd).includes("\n")) return editor.type(unitOf(value));
  const start = lineStart(value, selectionStart);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end);
  const shifted = event.shiftKey ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^(?=.)/gm, unitOf(value));
  if (shifted === lines) return;
  editor.area.setSelectionRange(start, end);
  editor.type(shifted);
  const caret = Math.max(start, selectionStart + shifted.length - lines.length);
  editor.area.setSelectionRange(...(selectionStart === selectionEnd ? [caret, caret] : [start, start + shifted.length]));
}
