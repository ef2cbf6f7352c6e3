import { type Draft, editOf, namesItsSpan, pathOf } from "./draft.js";
import { splitLines } from "./line-breaks.js";
import { presetOf, stackOf } from "./strategies.js";

/** Writes a text as an expression. */
export type Quote = (text: string) => string;

const WITH_PARSER = `await parsers.load(path);
const result = applyEdit(text, edit, { stack, path, structure: parsers });`;

interface StackCode {
  readonly imports: readonly string[];
  readonly expression: string;
}

/** JSON's strings are JavaScript's, so no text can end its literal and become code. */
export function quoteInFull(text: string): string {
  const lines = splitLines(text);
  if (lines.length <= 1) return JSON.stringify(text);
  const rows = lines.map((line) => `  ${JSON.stringify(line)},\n`);
  return `[\n${rows.join("")}].join("")`;
}

function exportNameOf(strategy: string): string {
  return strategy.replace(/-./g, (pair) => pair.charAt(1).toUpperCase());
}

function stackCodeFor(strategies: readonly string[]): StackCode {
  const preset = presetOf(strategies);
  if (preset) return { imports: [`${preset}Stack`], expression: `${preset}Stack` };
  const names = stackOf(strategies).strategies.map(({ name }) => exportNameOf(name));
  return { imports: ["createStack", ...names], expression: `createStack(${names.join(", ")})` };
}

function editSteps(draft: Draft, quote: Quote): string {
  const fields = Object.entries(editOf(draft)).map(([name, value]) => {
    const expression = typeof value === "string" ? quote(value) : JSON.stringify(value);
    return `  ${name}: ${expression.replaceAll("\n", "\n  ")},\n`;
  });
  return `const edit = {
${fields.join("")}};

${namesItsSpan(editOf(draft)) ? WITH_PARSER : "const result = applyEdit(text, edit, { stack, path });"}
console.log(result.ok ? result.text : result.error.message);`;
}

function replySteps(draft: Draft, quote: Quote): string {
  return `const reply = ${quote(draft.reply)};

const fs = createMemoryFileSystem({ [path]: text });
const editor = createEditor({ root: "/", fs, stack });
const parsed = parseChanges(reply, { path });
const result = parsed.ok ? await editor.apply(parsed.changes) : parsed;
console.log(result.ok ? result.files.map((file) => file.diff).join("") : result.error.message);`;
}

/** An ES module that does what the page does with `draft`, and prints the outcome. */
export function codeFor(draft: Draft, quote: Quote): string {
  const isEdit = draft.mode === "edit";
  const stack = stackCodeFor(draft.strategies);
  const functions = isEdit
    ? ["applyEdit"]
    : ["createEditor", "createMemoryFileSystem", "parseChanges"];
  return `import { ${[...functions, ...stack.imports].join(", ")} } from "spanedit";
${isEdit && namesItsSpan(editOf(draft)) ? 'import { parsers } from "spanedit/syntax";\n' : ""}
const stack = ${stack.expression};
const path = ${JSON.stringify(pathOf(draft))};
const text = ${quote(draft.text)};
${isEdit ? editSteps(draft, quote) : replySteps(draft, quote)}
`;
}
