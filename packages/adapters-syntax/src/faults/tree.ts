import type { Node } from "web-tree-sitter";
import type { Language } from "../languages.js";
import type { Grammar } from "../trees/grammar.js";
import { goFault, javaFault, rustFault } from "./compiler-rules.js";
import type { Dialects, Fault, Parse } from "./fault.js";
import { pythonFault } from "./python.js";

/** The grammars are made for editors, and accept some of what a compiler does not. */
const FURTHER_RULES: Readonly<Record<string, (root: Node, text: string) => Fault | undefined>> = {
  python: pythonFault,
  go: goFault,
  java: javaFault,
  rust: rustFault,
};

/** Spells syntax that is newer than a grammar as something that it knows, of the same length. */
const RESPELLINGS: Readonly<Record<string, (text: string) => string>> = {
  // Since Go 1.26, new takes an expression as well as a type.
  go: (text) =>
    text.replace(
      /\bnew\((?!(?:\[\w*\]|map\[|chan\b|func\(|struct ?\{|interface ?\{|<-chan)[^{}\n]*(?:\{\})?\))/g,
      "neu(",
    ),
};

function firstError(root: Node): Fault {
  let node = root;
  while (!node.isError) {
    const child = node.children.find((one) => one.hasError);
    if (!child) break;
    node = child;
  }
  if (node.isMissing) {
    return { offset: node.startIndex, reason: `${JSON.stringify(node.type)} is missing` };
  }
  return { offset: node.startIndex, end: node.endIndex };
}

export function dialectsOfGrammar(grammar: Grammar, { grammar: name = "" }: Language): Dialects {
  const parse: Parse = (text) => {
    const first = grammar.rootOf(text);
    const respelled = first.hasError ? (RESPELLINGS[name]?.(text) ?? text) : text;
    const root = respelled === text ? first : grammar.rootOf(respelled);
    return root.hasError ? firstError(root) : FURTHER_RULES[name]?.(root, text);
  };
  return () => [parse];
}
