import { type Edit, type Explanation, explain, type Stack } from "@spanedit/core";
import { createEditor, createMemoryFileSystem } from "@spanedit/editor";
import { byId, element } from "./dom.js";
import { EXAMPLES, type Example } from "./examples.js";
import { showEdit, showPlaces, showRefusal } from "./result-view.js";
import { StackList } from "./stack-list.js";
import { codeFor, type Preset } from "./strategies.js";

const PRESET_NAMES: readonly Preset[] = ["strict", "default", "tolerant"];

const fileInput = byId("text", HTMLTextAreaElement);
const oldInput = byId("old", HTMLTextAreaElement);
const newInput = byId("new", HTMLTextAreaElement);
const ending = byId("ending", HTMLSelectElement);
const replaceAll = byId("all", HTMLInputElement);
const wholeLines = byId("whole", HTMLInputElement);
const whitespace = byId("whitespace", HTMLInputElement);
const examples = byId("example", HTMLSelectElement);
const code = byId("code", HTMLElement);
const copy = byId("copy", HTMLButtonElement);
const stackList = new StackList(byId("strategies", HTMLOListElement), () => void update());

let latestUpdate = 0;

function showMatch(text: string, explanation: Explanation): void {
  const reports = explanation.ok ? explanation.strategies : [];
  const nearest = explanation.ok ? explanation.refusal?.nearest : undefined;
  const matches = reports.find((report) => report.count > 0)?.candidates ?? [];
  stackList.show(reports);
  if (nearest) {
    const start = text.indexOf(nearest.text);
    showPlaces("The nearest text", text, [{ start, end: start + nearest.text.length }]);
  } else {
    showPlaces(
      ["The file", "The matched span"][matches.length] ?? "The matched spans",
      text,
      matches,
    );
  }
}

async function update(): Promise<void> {
  const thisUpdate = ++latestUpdate;
  // A text area turns every line break into LF, so the file's ending is chosen beside it.
  const text = ending.value === "crlf" ? fileInput.value.replaceAll("\n", "\r\n") : fileInput.value;
  const edit: Edit = {
    oldText: oldInput.value,
    newText: newInput.value,
    replaceAll: replaceAll.checked,
    wholeLines: wholeLines.checked,
  };
  const stack: Stack = { strategies: stackList.strategies };
  code.textContent = codeFor(stack.strategies);
  copy.textContent = "Copy";

  const explanation = explain(text, edit, { stack });
  showMatch(text, explanation);
  const refusal = explanation.ok ? explanation.refusal : explanation.error;
  if (refusal) return showRefusal(refusal);
  const fs = createMemoryFileSystem({ file: text });
  const result = await createEditor({ root: "/", fs, stack, strictStack: stack }).edit({
    path: "file",
    ...edit,
  });
  if (thisUpdate !== latestUpdate) return;
  if (result.ok) result.files.forEach(showEdit);
  else showRefusal(result.error);
}

function load(example: Example | undefined): void {
  if (!example) return;
  fileInput.value = example.text;
  oldInput.value = example.oldText;
  newInput.value = example.newText;
  ending.value = example.isCrlf ? "crlf" : "lf";
  replaceAll.checked = false;
  wholeLines.checked = false;
  stackList.select(example.preset ?? "default");
}

async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    copy.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    copy.textContent = "Selected: copy it now";
  }
}

function markWhitespace(): void {
  document.body.classList.toggle("marked", whitespace.checked);
}

examples.append(...EXAMPLES.map(({ title }) => element("option", {}, title)));
examples.addEventListener("change", () => load(EXAMPLES[examples.selectedIndex]));
byId("presets", HTMLElement).append(
  ...PRESET_NAMES.map((name) =>
    element("button", { type: "button", onclick: () => stackList.select(name) }, name),
  ),
);
byId("inputs", HTMLElement).addEventListener("input", () => void update());
fileInput.addEventListener("paste", ({ clipboardData }) => {
  const pasted = clipboardData?.getData("text") ?? "";
  const replacesAll = fileInput.selectionEnd - fileInput.selectionStart === fileInput.value.length;
  if (replacesAll) ending.value = pasted.includes("\r\n") ? "crlf" : "lf";
});
whitespace.addEventListener("change", markWhitespace);
copy.addEventListener("click", () => void copyCode());
markWhitespace();
load(EXAMPLES[0]);
