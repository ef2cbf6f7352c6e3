import { type Draft, editOf, filesOf, namesItsSpan, pathOf } from "./draft.js";
import { splitLines } from "./line-breaks.js";
import { presetOf, stackOf } from "./strategies.js";

/** Writes a text as an expression. */
export type Quote = (text: string) => string;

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

function allowOption({ allow }: Draft): string[] {
  return allow.length > 0 ? [`allow: ${JSON.stringify(allow)}`] : [];
}

function outlineSteps(): string {
  return `
const editor = createEditor({ root: "/", fs: createMemoryFileSystem({ [path]: text }), stack });
const result = await editor.read(path, { outline: true });
console.log(result.ok ? result.outline.entries.map(({ anchor }) => anchor).join("\\n") : result.error.message);`;
}

function editSteps(draft: Draft, quote: Quote): string {
  const fields = Object.entries(editOf(draft)).map(([name, value]) => {
    const expression = typeof value === "string" ? quote(value) : JSON.stringify(value);
    return `  ${name}: ${expression.replaceAll("\n", "\n  ")},\n`;
  });
  const needsParser = namesItsSpan(editOf(draft));
  const options = [
    "stack",
    "path",
    ...(needsParser ? ["structure: parsers"] : []),
    ...allowOption(draft),
  ];
  return `const edit = {
${fields.join("")}};

${needsParser ? "await parsers.load(path);\n" : ""}const result = applyEdit(text, edit, { ${options.join(", ")} });
console.log(result.ok ? result.text : result.error.message);`;
}

function replySteps(draft: Draft, quote: Quote): string {
  const others = Object.entries(filesOf(draft)).filter(([name]) => name !== pathOf(draft));
  const files = [
    "[path]: text",
    ...others.map(([name, text]) => `[${JSON.stringify(name)}]: ${quote(text)}`),
  ];
  const options = ['root: "/"', "fs", "stack", ...allowOption(draft)];
  return `const reply = ${quote(draft.reply)};

const fs = createMemoryFileSystem({ ${files.join(", ")} });
const editor = createEditor({ ${options.join(", ")} });
const parsed = parseChanges(reply, { path });
const result = parsed.ok ? await editor.apply(parsed.changes) : parsed;
console.log(result.ok ? result.files.map((file) => file.diff).join("") : result.error.message);`;
}

const PROGRAMS = {
  edit: { functions: ["applyEdit"], steps: editSteps },
  reply: {
    functions: ["createEditor", "createMemoryFileSystem", "parseChanges"],
    steps: replySteps,
  },
  outline: { functions: ["createEditor", "createMemoryFileSystem"], steps: outlineSteps },
};

/** An ES module that does what the page does with `draft`, and prints the outcome. */
export function codeFor(draft: Draft, quote: Quote): string {
  const isEdit = draft.mode === "edit";
  const stack = stackCodeFor(draft.strategies);
  const { functions, steps } = PROGRAMS[draft.mode];
  return `import { ${[...functions, ...stack.imports].join(", ")} } from "spanedit";
${isEdit && namesItsSpan(editOf(draft)) ? 'import { parsers } from "spanedit/syntax";\n' : ""}
const stack = ${stack.expression};
const path = ${JSON.stringify(pathOf(draft))};
const text = ${quote(draft.text)};
${steps(draft, quote)}
`;
}
