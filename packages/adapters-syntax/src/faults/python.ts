// Python's rules on lines and indentation, which its tree-sitter grammar does not hold to.

import type { Node } from "web-tree-sitter";
import type { Fault } from "./fault.js";

const ENDS_TOO_SOON =
  /(?:[-+/%&|^~<>=@]|(?<![.\d])\.|\b(?:and|or|not|in|is|if|else|as|import|from|lambda))$/;

interface Statement {
  readonly offset: number;
  readonly indentation: string;
  /** The code of its last line. */
  readonly end: string;
}

/** The same text with each string and comment blanked out, character for character. */
function codeOnly(root: Node, text: string): string {
  let code = "";
  for (const { type, startIndex, endIndex } of root.descendantsOfType(["string", "comment"])) {
    if (startIndex < code.length) continue;
    code +=
      text.slice(code.length, startIndex) +
      (type === "string" ? '"' : " ").repeat(endIndex - startIndex);
  }
  return code + text.slice(code.length);
}

/** A statement runs on over line breaks inside brackets, and after a backslash. */
function* statementsIn(code: string): Generator<Statement> {
  let start: Omit<Statement, "end"> | undefined;
  let depth = 0;
  for (const { 0: line, index } of code.matchAll(/[^\r\n]+/g)) {
    const end = line.trim();
    if (end === "") continue;
    start ??= { offset: index, indentation: /^\f*([ \t]*)/.exec(line)?.[1] ?? "" };
    for (const [bracket] of line.matchAll(/[()[\]{}]/g)) depth += "([{".includes(bracket) ? 1 : -1;
    if (depth > 0 || end.endsWith("\\")) continue;
    yield { ...start, end };
    start = undefined;
  }
}

function lineFault(code: string): Fault | undefined {
  const levels = [""];
  let opener: Statement | undefined;
  for (const statement of statementsIn(code)) {
    const { offset, indentation, end } = statement;
    const isDeeper = indentation.length > (levels.at(-1)?.length ?? 0);
    if (isDeeper && !opener) return { offset, reason: "it is indented too deeply" };
    if (opener && !isDeeper) return { offset, reason: "an indented block is missing" };
    if (isDeeper) levels.push(indentation);
    const level = levels.indexOf(indentation);
    if (level === -1) return { offset, reason: "its indentation matches no outer block" };
    levels.length = level + 1;
    if (ENDS_TOO_SOON.test(end.slice(-8))) return { offset, reason: "the statement is unfinished" };
    opener = end.endsWith(":") ? statement : undefined;
  }
  return opener && { offset: opener.offset, reason: "an indented block is missing" };
}

function unhandledTry(root: Node): Fault | undefined {
  const isUnhandled = ({ children }: Node): boolean => {
    const has = (clause: string): boolean => children.some(({ type }) => type.startsWith(clause));
    return !has("except_") && (has("else_") || !has("finally_"));
  };
  const bare = root.descendantsOfType("try_statement").find(isUnhandled);
  return bare && { offset: bare.startIndex, reason: "this try has no except" };
}

export function pythonFault(root: Node, text: string): Fault | undefined {
  return lineFault(codeOnly(root, text)) ?? unhandledTry(root);
}
