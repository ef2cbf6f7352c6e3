import { parseArgs } from "node:util";
import { throwRefusal } from "@spanedit/core/internal";

/** Every flag: what its value is called, if it takes one, and its line of help. */
export const FLAGS = {
  old: ["TEXT", "the text to find"],
  "old-file": ["FILE", "take the text to find from a file, or - for standard input"],
  new: ["TEXT", 'the text to put in its place; "" deletes'],
  "new-file": ["FILE", "take the new text from a file, or - for standard input"],
  through: ["TEXT", "the span runs from the old text through this one"],
  until: ["TEXT", "the span runs up to this text, which stays"],
  block: ["", "the span is the whole block that the old text's line opens"],
  "insert-before": ["TEXT", "in place of --old: add the new text as lines above this one"],
  "insert-after": ["TEXT", "the same, below it"],
  within: ["TEXT", "only the block that this text opens; repeat it to go inwards"],
  line: ["N", "among equal matches, the one that starts on this line"],
  "whole-word": ["", "the match may not be a part of a longer name"],
  all: ["", "replace every match, where several would be refused"],
  lines: ["FROM:TO", "only these lines, counted from 1: 10:20, 10: or 10"],
  outline: ["", "list the declarations or headings, and not the lines"],
  last: ["N", "only the last N lines"],
  symbol: ["TEXT", "the start of a declaration through its name, or a name alone"],
  to: ["NAME", "the new name"],
  "on-stale": [
    "MODE",
    "for a file that changed after it was read: rematch, the default, or refuse",
  ],
  "if-version": ["V", "refuse unless the file has this version, as `read` prints it"],
  encoding: ["NAME", "for a file that is not UTF-8 and has no byte order mark"],
  path: ["FILE", "the file for SEARCH/REPLACE blocks that name none"],
  undo: ["", "the changes are an undo that spanedit gave, so their texts are not doubted"],
  root: ["DIR", "the folder that paths start from and may not leave"],
  deny: ["PATTERN", "neither read nor change these files; as in .gitignore, and repeatable"],
  "read-only": ["PATTERN", "read these files, but never change them; the same"],
  allow: ["CODES", "apply in spite of these doubts, such as ELISION,EDIT_MARKER; repeatable"],
  stack: ["NAME", "strict, default, tolerant, or a list such as exact,eol or default,tabs"],
  config: ["FILE", "a module whose default export is your own stack"],
  lsp: ["COMMAND", "start this language server, and report the errors that a change adds"],
  "lsp-extensions": ["LIST", "the files that it is for, such as .py,.pyi"],
  "lsp-settings": ["JSON", "its settings, or a file that holds them"],
  "no-syntax-check": ["", "do not warn when a change breaks a file's syntax"],
  remove: ["", "take out again what setup has added"],
  "dry-run": ["", "show the diff and write nothing"],
  json: ["", "print the result object alone"],
} as const satisfies Record<string, readonly [value: string, help: string]>;

export type Flag = keyof typeof FLAGS;

/** Their values are joined as lines, as in a .gitignore. */
const REPEATABLE: readonly Flag[] = ["deny", "read-only", "allow", "within"];

/** The flags that set up an editor which may write. */
export const EDITOR_FLAGS: readonly Flag[] = [
  "root",
  "deny",
  "read-only",
  "allow",
  "stack",
  "config",
  "lsp",
  "lsp-extensions",
  "lsp-settings",
  "no-syntax-check",
];

export interface Arguments {
  readonly positionals: readonly string[];
  /** A flag without a value maps to "". */
  readonly flags: ReadonlyMap<Flag, string>;
  readonly wantsHelp: boolean;
  readonly wantsVersion: boolean;
  /**
   * The first mistake in the flags. It is reported only once the command is known, so that the
   * message can point to that command's help.
   */
  readonly problem: string | undefined;
}

export function usageError(message: string): never {
  throwRefusal("INVALID_INPUT", message);
}

function isFlag(name: string): name is Flag {
  return Object.hasOwn(FLAGS, name);
}

/** Not strict, because strict parsing rejects a value that starts with a dash, like "- item". */
export function readArguments(args: readonly string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, [value]]) => [
      name,
      { type: value ? "string" : "boolean" } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options,
    strict: false,
    tokens: true,
  });
  const flags = new Map<Flag, string>();
  const others = new Set<string>();
  const problems: string[] = [];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!isFlag(name)) {
      others.add(rawName);
      problems.push(`There is no option ${rawName}.`);
      continue;
    }
    const takesValue = FLAGS[name][0] !== "";
    if (takesValue !== (value !== undefined)) {
      problems.push(`${rawName} ${takesValue ? "needs a" : "takes no"} value.`);
    }
    // "--new --dry-run" must not write the word --dry-run into a file.
    if (!token.inlineValue && value?.startsWith("--") && isFlag(value.slice(2))) {
      problems.push(
        `${rawName} needs a value. If ${value} is meant as one, write ${rawName}=${value}.`,
      );
    }
    const earlier = flags.get(name);
    if (earlier !== undefined && !REPEATABLE.includes(name)) {
      problems.push(`${rawName} is given twice.`);
    }
    flags.set(name, earlier === undefined ? (value ?? "") : `${earlier}\n${value}`);
  }
  const wantsHelp = others.has("--help") || others.has("-h");
  const wantsVersion = others.has("--version") || others.has("-v");
  return { positionals, flags, wantsHelp, wantsVersion, problem: problems[0] };
}
