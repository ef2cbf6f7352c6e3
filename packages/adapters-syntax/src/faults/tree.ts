import type { Node } from "web-tree-sitter";
import type { Language } from "../languages.js";
import type { Grammar } from "../trees/grammar.js";
import type { Dialects, Fault, Parse } from "./fault.js";
import { pythonFault } from "./python.js";

// What the compilers of Go, Java and Rust refuse, and their tree-sitter grammars let through.

const OUTSIDE_FUNCTION = "a statement stands outside any function";

function faultAt(node: Node | undefined, reason: string): Fault | undefined {
  return node && { offset: node.startIndex, reason };
}

function topLevelOf(root: Node): Node[] {
  return root.namedChildren.filter(({ type }) => !type.endsWith("comment"));
}

function unclosedString(root: Node, types: string[]): Fault | undefined {
  const runsOn = ({ text }: Node): boolean => text.includes("\n") && !text.startsWith('"""');
  return faultAt(root.descendantsOfType(types).find(runsOn), "a string is not closed");
}

function goFault(root: Node): Fault | undefined {
  const [first, ...rest] = topLevelOf(root);
  if (first && first.type !== "package_clause") {
    return faultAt(first, "the package clause is missing");
  }
  const isDeclaration = ({ type }: Node): boolean =>
    type.endsWith("_declaration") && type !== "short_var_declaration";
  const stray = rest.find((node) => !isDeclaration(node));
  return faultAt(stray, OUTSIDE_FUNCTION) ?? unclosedString(root, ["interpreted_string_literal"]);
}

/** Since Java 25, methods and fields may stand outside a class, but not in a package. */
function javaFault(root: Node): Fault | undefined {
  const nodes = topLevelOf(root);
  const isInPackage = nodes[0]?.type === "package_declaration";
  const isMisplaced = ({ type }: Node): boolean =>
    !type.endsWith("_declaration") || (isInPackage && /^(?:method|local_variable)_/.test(type));
  return (
    faultAt(nodes.find(isMisplaced), "this stands outside any class or method") ??
    unclosedString(root, ["string_literal"])
  );
}

function rustFault(root: Node): Fault | undefined {
  const isStatement = ({ type, firstChild }: Node): boolean =>
    type === "let_declaration" ||
    (type === "expression_statement" && firstChild?.type !== "macro_invocation");
  return faultAt(topLevelOf(root).find(isStatement), OUTSIDE_FUNCTION);
}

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
