// What the nodes of a tree say about one block: its name, its body and its last code. Grammars
// agree on these names far enough that one set of patterns serves them all.

import { isBlank, type Range } from "@spanedit/core";
import { lastVisibleIn, lineEndAt } from "@spanedit/core/internal";
import type { Node } from "web-tree-sitter";
import type { Language } from "../languages.js";

const NAME_FIELDS = [
  "name",
  "declarator",
  "key",
  "left",
  "definition",
  "declaration",
  "property",
  "attribute",
  "field",
  "method",
  "pattern",
];
const HOLDS_NAME =
  /^(?:\w*declarator|\w+_spec|\w*(?:declaration|definition)|(?:const|property)_element|variable_list|assignment\w*|\w+_key|selectors|(?:property|setting|section|keyframes)_name|internal_module|\w+_specifier)$/;
const IS_NAME =
  /identifier$|name$|_key$|^(?:word|constant|selectors|flow_node|\w*string\w*|\w+_symbol|literal_element|operator|setter|scope_resolution)$/;
const HAS_NO_NAME =
  /^(?:\w+_)?(?:for|foreach|if|while|switch|import|use|call|command|invocation)(?:_|$)|^(?:return|throw|with|try|match)_|^(?:call|when|unless|until)$/;
const DECLARATOR = /^(?:variable_declarator|init_declarator|(?:const|property)_element)$/;
const DEFINITION =
  /declaration|definition|_item$|_spec$|_specifier$|signature|^(?:export_statement|\w*method|\w*class|module|rule_set|companion_object|secondary_constructor|enum_\w+|table\w*|section|\w*pair)$/;
/** A body starts with such a node, though no list holds it. */
const STARTS_BODY = /^(?:block_scalar|\w+_case|when|when_entry|switch_expression_arm)$/;
const OPENER = /^(?:[{[(:]|do|then|begin|else)$/;
const OPENING_TAG = /^(?:start_tag|jsx_opening_element)$/;
const VOID_TAG = /^<(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)\b/i;

export function isComment({ type }: Node): boolean {
  return type.endsWith("comment");
}

export function isDefinition({ type }: Node): boolean {
  return DEFINITION.test(type);
}

/** The first token that is neither a decorator nor a comment, and the decorators before it. */
export function openingOf(
  node: Node,
  language: Language,
  decorators: Node[] = [],
): { start: number; decorators: Node[] } | undefined {
  if (node.childCount === 0) return { start: node.startIndex, decorators };
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (language.decorators?.test(child.type)) decorators.push(child);
    else if (!isComment(child)) {
      // A grammar may keep no node for a token, such as the first quote of a string.
      if (child.startIndex > node.startIndex && child.previousSibling === null)
        return { start: node.startIndex, decorators };
      const opening = openingOf(child, language, decorators);
      if (opening) return opening;
    }
  }
  return undefined;
}

/** Where a node's last code ends. Some grammars give it the comments that follow it too. */
export function endOfCode(node: Node, text: string): number {
  const first = node.firstChild;
  // An element without an end tag, such as <br>, is given the text that follows it.
  if (
    first?.type === "start_tag" &&
    VOID_TAG.test(first.text) &&
    node.lastChild?.type !== "end_tag"
  )
    return first.endIndex;

  let last = node.lastChild;
  const endsWithChild = last !== null && isBlank(text.slice(last.endIndex, node.endIndex));
  while (last && (isComment(last) || last.endIndex === last.startIndex))
    last = last.previousSibling;
  if (last && endsWithChild) return endOfCode(last, text);
  return (
    lastVisibleIn(text, { start: node.startIndex, end: Math.min(node.endIndex, text.length) }) + 1
  );
}

function nameNodeOf(node: Node, before: number): Node | undefined {
  if (node.type === "impl_item") return node.childForFieldName("type") ?? undefined;
  // In Ruby, "private def a" is a call.
  const method = node.type === "call" ? node.childForFieldName("arguments")?.firstChild : undefined;
  if (method?.type === "method") return nameNodeOf(method, before);
  if (HAS_NO_NAME.test(node.type)) return undefined;
  const holder =
    NAME_FIELDS.map((field) => node.childForFieldName(field)).find(Boolean) ??
    node.namedChildren.slice(0, 8).find(({ type }) => HOLDS_NAME.test(type)) ??
    (/^(?:variable_declaration|enum_entry|class_parameter|const_element|\w+_declarator)$/.test(
      node.type,
    )
      ? node.namedChildren.find(({ type }) => IS_NAME.test(type))
      : undefined);
  if (!holder || holder.startIndex >= before) return undefined;
  return nameNodeOf(holder, before) ?? (IS_NAME.test(holder.type) ? holder : undefined);
}

/** A statement that declares several names has all of them as its name. */
export function nameOf(
  node: Node,
  text: string,
  before: number,
): (Range & { isShared: boolean }) | undefined {
  const name = nameNodeOf(node, before);
  if (!name) return undefined;
  const declarator = [name.parent, name.parent?.parent].find(
    (one) => one && DECLARATOR.test(one.type),
  );
  const last = declarator?.parent?.namedChildren.findLast(({ type }) => DECLARATOR.test(type));
  const isShared = last !== undefined && last.id !== declarator?.id;

  const [written = "", quote = ""] =
    /^(["'[]?)[\s\S]*/.exec(text.slice(name.startIndex, name.endIndex).trimEnd()) ?? [];
  const end = isShared ? last.startIndex + 1 : name.startIndex + written.length - quote.length;
  return { start: name.startIndex + quote.length, end, isShared };
}

function endOfTokenBefore(node: Node, text: string): number {
  for (let at: Node | null = node; at; at = at.parent) {
    let above = at.previousSibling;
    while (above && isComment(above)) above = above.previousSibling;
    if (above) return endOfCode(above, text);
  }
  return 0;
}

/** The lists in a node's own text, which leaves out those of the blocks in it. */
function* listsIn(node: Node, language: Language): Generator<Node> {
  for (const child of node.namedChildren) {
    if (language.lists?.test(child.type) || STARTS_BODY.test(child.type)) yield child;
    else if (!language.decorators?.test(child.type)) yield* listsIn(child, language);
  }
}

export function bodyStartOf(
  node: Node,
  start: number,
  language: Language,
  text: string,
): number | undefined {
  const firstLineEnd = lineEndAt(text, start);
  if (language.lists?.test(node.type)) {
    const first = node.firstChild;
    if (first && OPENING_TAG.test(first.type))
      return node.childCount > 1 ? first.endIndex : undefined;
    return endOfCode(node, text) > firstLineEnd
      ? lastVisibleIn(text, { start, end: firstLineEnd }) + 1
      : undefined;
  }

  const body = node.childForFieldName("body") ?? node.childForFieldName("consequence");
  const isOwn = body && language.lists?.test(body.type);
  const lists = isOwn ? [body] : [...listsIn(node, language)];
  const list = lists.find(({ endIndex }) => endIndex > firstLineEnd) ?? lists.at(-1);
  if (!list) return undefined;
  if (list.type === "block_scalar") return lineEndAt(text, list.startIndex);
  const opener = list.firstChild;
  if (opener && !opener.isNamed && OPENER.test(opener.type)) return opener.endIndex;
  return Math.max(start + 1, endOfTokenBefore(list, text));
}
