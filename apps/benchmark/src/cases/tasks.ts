// Six tasks on files of the typescript package, each as one call and as calls that retype.
// Retyping is given every advantage: the shortest unique text, and replaceAll for the rename.

import { readFileSync } from "node:fs";
import { realCode } from "../corpus.js";

export type Files = Record<string, string>;

export interface Task {
  readonly name: string;
  readonly files: Files;
  readonly call: object;
  readonly retyping: readonly object[];
}

const RENAMED_FILES = 100;

function callOf(path: string, ...edits: object[]): object {
  return { path, edits };
}

/** From `first` through the first `last` after it. */
function stretchOf(text: string, first: string, last: string): string {
  const start = text.indexOf(first);
  return text.slice(start, text.indexOf(last, start) + last.length);
}

function onClass(): Task[] {
  const opening = "var ScriptVersionCache = ";
  const theClass = stretchOf(realCode(), "var TextStorage = class {", "\n};\n");
  const files = { "storage.js": `${theClass}${stretchOf(realCode(), opening, "\n")}` };
  const method = "  isEmpty() {\n    return !this.text;\n  }\n";
  const next = "  hasScriptVersionCache_TestOnly";
  const repeated = "this.lineMap = void 0;";
  const secondAt = theClass.indexOf(repeated, theClass.indexOf(repeated) + 1);
  const line = theClass.slice(0, secondAt).split("\n").length;
  let contextStart = secondAt;
  const withContext = (): string => theClass.slice(contextStart, secondAt + repeated.length);
  while (theClass.split(withContext()).length > 2) contextStart--;
  const changed = "this.lineMap = null;";
  return [
    {
      name: "delete a class",
      files,
      call: callOf("storage.js", { oldText: "var TextStorage", block: true, newText: "" }),
      retyping: [callOf("storage.js", { oldText: theClass, newText: "" })],
    },
    {
      name: "add a method",
      files,
      call: callOf("storage.js", { insertAfter: "getVersion()", block: true, newText: method }),
      retyping: [callOf("storage.js", { oldText: next, newText: method + next })],
    },
    {
      name: "change one of several equal lines",
      files,
      call: callOf("storage.js", { oldText: repeated, line, newText: changed }),
      retyping: [
        callOf("storage.js", {
          oldText: withContext(),
          newText: withContext().replace(repeated, changed),
        }),
      ],
    },
  ];
}

function movingFunction(): Task {
  const functionNamed = (name: string): string =>
    stretchOf(realCode(), `function ${name}(`, "\n}\n");
  const moved = functionNamed("levenshteinWithMax");
  const before = "function endsWith";
  return {
    name: "move a function between files",
    files: {
      "a.js": functionNamed("getSpellingSuggestion") + moved,
      "b.js": functionNamed("endsWith"),
    },
    call: callOf("a.js", {
      oldText: "function levenshteinWithMax",
      block: true,
      moveTo: { path: "b.js", before },
    }),
    retyping: [
      callOf("a.js", { oldText: moved, newText: "" }),
      callOf("b.js", { oldText: before, newText: moved + before }),
    ],
  };
}

function movingSection(): Task {
  const path = new URL("typescript.README.md", import.meta.url);
  const readme = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  const section = stretchOf(readme, "## Contribute", "\n## ").slice(0, -"## ".length);
  const before = "## Installing";
  return {
    name: "move a Markdown section",
    files: { "README.md": readme },
    call: callOf("README.md", { oldText: "## Contribute", block: true, moveTo: { before } }),
    retyping: [
      callOf(
        "README.md",
        { oldText: section, newText: "" },
        { oldText: before, newText: section + before },
      ),
    ],
  };
}

function renaming(): Task {
  const rename = { oldText: "getSourceFileOfNode", newText: "sourceFileOf", replaceAll: true };
  const users = realCode()
    .split(/^(?= *function )/m)
    .filter((part) => part.includes(rename.oldText) && part.length < 20_000);
  const entries = users.slice(0, RENAMED_FILES).map((text, index) => [`src/f${index}.js`, text]);
  const files: Files = Object.fromEntries(entries);
  return {
    name: `rename in ${entries.length} files`,
    files,
    call: { paths: ["src/*.js"], edits: [{ ...rename, wholeWord: true }] },
    retyping: Object.keys(files).map((path) => callOf(path, rename)),
  };
}

export function tasks(): Task[] {
  return [...onClass(), movingFunction(), movingSection(), renaming()];
}
