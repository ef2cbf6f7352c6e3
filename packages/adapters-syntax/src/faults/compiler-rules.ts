// What the compilers of Go, Java and Rust refuse, and their tree-sitter grammars let through.

import type { Node } from "web-tree-sitter";
import type { Fault } from "./fault.js";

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

export function goFault(root: Node): Fault | undefined {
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
export function javaFault(root: Node): Fault | undefined {
  const nodes = topLevelOf(root);
  const isInPackage = nodes[0]?.type === "package_declaration";
  const isMisplaced = ({ type }: Node): boolean =>
    !type.endsWith("_declaration") || (isInPackage && /^(?:method|local_variable)_/.test(type));
  return (
    faultAt(nodes.find(isMisplaced), "this stands outside any class or method") ??
    unclosedString(root, ["string_literal"])
  );
}

export function rustFault(root: Node): Fault | undefined {
  const isStatement = ({ type, firstChild }: Node): boolean =>
    type === "let_declaration" ||
    (type === "expression_statement" && firstChild?.type !== "macro_invocation");
  return faultAt(topLevelOf(root).find(isStatement), OUTSIDE_FUNCTION);
}
