// Each language's own parser, or one that spanedit does not use. A judge takes files, and gives for
// each either null, if it does not parse, or its blocks: [first line, last line, column, opening line].
// The last may be left out. Lines count from 1, and the first is that of any decorator.
//
// JUDGE_MODULES is a folder with postcss, parse5 and @vue/compiler-sfc installed, KOTLIN_JAR is
// kotlin-compiler.jar, and CSHARP_JUDGE is the command that runs judges/Judge.cs.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const { JUDGE_MODULES, KOTLIN_JAR, CSHARP_JUDGE = "", PYTHON = "python3" } = process.env;
const own = (name) => fileURLToPath(new URL(`judges/${name}`, import.meta.url));
const installed = (name) => createRequire(`${JUDGE_MODULES}/`)(name);

function run([program, ...args], input) {
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1" };
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1e9, env, input });
  if (result.error) throw result.error;
  return result;
}

/** For a program that prints one line of JSON for each file. */
function byProgram(...command) {
  return (files) => {
    const { stdout, stderr } = run([...command, ...files]);
    const lines = stdout.trim().split("\n");
    if (lines.length !== files.length) throw new Error(`${command.join(" ")} failed: ${stderr}`);
    return lines.map((line) => JSON.parse(line));
  };
}

/** For a function that throws if a file does not parse. */
function byFunction(blocksOf) {
  return (files) =>
    files.map((file) => {
      try {
        return [...blocksOf(fs.readFileSync(file, "utf8").replace(/^\ufeff/, ""), file)];
      } catch (thrown) {
        if (thrown.code === "ENOENT" || thrown.code === "MODULE_NOT_FOUND") throw thrown;
        return null;
      }
    });
}

function outputOf(command, input) {
  const { status, stdout, stderr } = run(command, input);
  if (status !== 0) throw new SyntaxError(stderr);
  return stdout;
}

function* everyNode(node, childrenOf) {
  yield node;
  for (const child of childrenOf(node) ?? []) yield* everyNode(child, childrenOf);
}

function* typeScript(text, file) {
  const isJson = file.endsWith(".json");
  if (isJson) JSON.parse(text);
  const source = isJson
    ? ts.parseJsonText(file, text)
    : ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  if (source.parseDiagnostics.length > 0) throw new SyntaxError(file);
  const lineAt = (offset) => source.getLineAndCharacterOfPosition(offset).line + 1;
  for (const node of everyNode(source, (one) => one.getChildren(source))) {
    if (isJson && node === source) continue;
    const list =
      node.statements ?? node.members ?? node.properties ?? (isJson ? node.elements : undefined);
    const items = ts.isJsxElement(node) ? node.children.filter(ts.isJsxElement) : (list ?? []);
    for (const [index, item] of ts.isJsxAttributes(node) ? [] : items.entries()) {
      const isSignature = (other) =>
        ts.isFunctionLike(other) &&
        !other.body &&
        other.name?.getText(source) === item.name?.getText(source);
      const hasOverloads = item.body !== undefined || item.name === undefined;
      if (ts.isFunctionDeclaration(item) && !item.body) continue;
      let top = index;
      while (hasOverloads && item.name && top > 0 && isSignature(items[top - 1])) top--;
      const { line, character } = source.getLineAndCharacterOfPosition(items[top].getStart(source));
      yield [
        line + 1,
        lineAt(item.end),
        character,
        top < index ? lineAt(item.getStart(source)) : undefined,
      ];
    }
  }
}

function* rust(_text, file) {
  const tree = outputOf(["rustc", "--edition=2021", "-Zunpretty=ast-tree", file]);
  const lines = fs.readFileSync(file, "utf8").split("\n");
  for (const [, , attributes, first, column, last] of tree.matchAll(
    /(?=^( +)Item \{\n(\1 {4}attrs: (?:\[\],|[\s\S]*?^\1 {4}\],))\n.*\n +span: \S+?:(\d+):(\d+): (\d+):)/gm,
  )) {
    const above = [...attributes.matchAll(/style: Outer,\n +span: \S+?:(\d+):/g)].map(([, line]) =>
      Number(line),
    );
    // Comments are not the judge's business, and rustc makes attributes of some.
    const decorators = above.filter((line) => lines[line - 1].trim().startsWith("#"));
    yield [Math.min(first, ...decorators), Number(last), column - 1, Number(first)];
  }
}

function* lua(text, file) {
  const lines = text.split("\n");
  for (const [, first, last] of outputOf(["luac5.4", "-l", "-p", file]).matchAll(
    /^function <.*:(\d+),(\d+)>/gm,
  )) {
    const isStatement = /^\s*(?:local )?(?:function [\w.:]+|[\w.]+ = function)/.test(
      lines[first - 1],
    );
    if (isStatement) yield [Number(first), Number(last), 0];
  }
}

function* shell(text) {
  const root = JSON.parse(outputOf(["shfmt", "-ln=bash", "--to-json"], text));
  const objectsIn = (node) =>
    Object.values(node).filter((value) => value && typeof value === "object");
  for (const node of everyNode(root, objectsIn)) {
    const statements =
      node.Type === "CmdSubst" || node.Type === "ProcSubst"
        ? []
        : (node.Stmts ?? node.Then ?? node.Do ?? []);
    for (const statement of statements) {
      const ends = [...everyNode(statement, objectsIn)].flatMap(({ Hdoc }) => Hdoc?.End.Line ?? []);
      yield [statement.Pos.Line, Math.max(statement.End.Line, ...ends), statement.Pos.Col - 1];
    }
  }
}

function* css(text) {
  for (const { type, source } of everyNode(
    installed("postcss").parse(text),
    ({ nodes }) => nodes,
  )) {
    if (type !== "root" && type !== "comment")
      yield [source.start.line, source.end.line, source.start.column - 1];
  }
}

function* html(text) {
  const root = installed("parse5").parse(text, { sourceCodeLocationInfo: true });
  for (const { tagName, sourceCodeLocation: at } of everyNode(
    root,
    ({ childNodes }) => childNodes,
  )) {
    const end =
      at?.endTag ?? (/^(?:br|hr|img|input|link|meta|source)$/.test(tagName) ? at : undefined);
    if (tagName && end) yield [at.startLine, end.endLine, at.startCol - 1];
  }
}

function* vue(text) {
  const { descriptor, errors } = installed("@vue/compiler-sfc").parse(text);
  if (errors.some(({ code }) => typeof code === "number")) throw errors[0];
  for (const { tag, loc } of everyNode(
    descriptor.template?.ast ?? {},
    ({ children }) => children,
  )) {
    if (tag) yield [loc.start.line, loc.end.line, loc.start.column - 1];
  }
  const styles = descriptor.styles.filter(({ lang }) => !lang);
  for (const part of [descriptor.script, descriptor.scriptSetup, ...styles].filter(Boolean)) {
    const padded = "\n".repeat(part.loc.start.line - 1) + part.content;
    yield* part.type === "style" ? css(padded) : typeScript(padded, "a.ts");
  }
}

const byPython = (name) => byProgram(PYTHON, "-W", "ignore", own("judge.py"), name);

export const JUDGES = {
  typescript: { pattern: /(?<!\.d)\.ts$/, judge: byFunction(typeScript) },
  tsx: { pattern: /\.tsx$/, judge: byFunction(typeScript) },
  javascript: { pattern: /\.[cm]?js$/, judge: byFunction(typeScript) },
  python: { pattern: /\.py$/, judge: byPython("python") },
  go: { pattern: /\.go$/, judge: byProgram("go", "run", own("judge.go"), "--") },
  rust: { pattern: /\.rs$/, judge: byFunction(rust) },
  java: { pattern: /\.java$/, judge: byProgram("java", own("JavaJudge.java")) },
  c: { pattern: /\.c$/, judge: byPython("clang") },
  cpp: { pattern: /\.(?:cc|cpp|h)$/, judge: byPython("clang") },
  csharp: { pattern: /\.cs$/, judge: byProgram(...CSHARP_JUDGE.split(" ")) },
  kotlin: {
    pattern: /\.kt$/,
    judge: byProgram("java", "-cp", KOTLIN_JAR, own("KotlinJudge.java")),
  },
  ruby: { pattern: /\.rb$/, judge: byProgram("ruby", "-W0", own("judge.rb")) },
  php: { pattern: /\.php$/, judge: byProgram("php", own("judge.php")) },
  lua: { pattern: /\.lua$/, judge: byFunction(lua) },
  shell: { pattern: /\.(?:ba)?sh$/, judge: byFunction(shell) },
  css: { pattern: /\.css$/, judge: byFunction(css) },
  html: { pattern: /\.html$/, judge: byFunction(html) },
  vue: { pattern: /\.vue$/, judge: byFunction(vue) },
  json: { pattern: /(?<!config[\w.-]*)\.json$/, judge: byFunction(typeScript) },
  yaml: { pattern: /\.ya?ml$/, judge: byPython("yaml") },
  toml: { pattern: /\.toml$/, judge: byPython("toml") },
  markdown: { pattern: /\.md$/, judge: byPython("markdown") },
};
