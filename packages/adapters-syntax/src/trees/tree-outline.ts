// Reads the blocks of a text from its tree-sitter tree, by its language's table.

import {
  countLineBreaks,
  indentationBefore,
  indentationOf,
  isBlank,
  type Range,
} from "@spanedit/core";
import {
  firstVisibleFrom,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  restOfLine,
} from "@spanedit/core/internal";
import type { Block, HeadPart, Outline } from "@spanedit/spans";
import { embedded, Fallback, isDocumentation, topOf } from "@spanedit/spans/internal";
import type { Node } from "web-tree-sitter";
import type { Language } from "../languages.js";
import type { Grammar } from "./grammar.js";
import { bodyStartOf, endOfCode, isComment, isDefinition, nameOf, openingOf } from "./nodes.js";

const LITERAL =
  /comment$|^(?!concatenated)\w*string(?:_literal|_value|_expression)?$|^(?:heredoc\w*|nowdoc|regex|block_scalar|\w+_quote_scalar|text_block)$/;
const HEADER_FIELDS = ["condition", "value", "name"];
const CHAINED_CLAUSE = /^else\s+if\b/;

/** A node does not know its parent, so each question about one is a walk down from the root. */
const MAX_DEPTH = 300;
/** A longer run of comments is about no one block, and each step through it is a walk too. */
const MAX_COMMENTS = 1_000;

function isFaulty(node: Node | null): boolean {
  return node !== null && (node.hasError || node.type === "erroneous_end_tag");
}

function rangeOf(node: Node, text: string): Range {
  return {
    start: node.startIndex,
    end:
      lastVisibleIn(text, { start: node.startIndex, end: Math.min(node.endIndex, text.length) }) +
      1,
  };
}

function codeSibling(
  node: Node,
  direction: "previousNamedSibling" | "nextNamedSibling",
): Node | null {
  let sibling = node[direction];
  for (let count = 0; sibling && isComment(sibling); count++) {
    if (count === MAX_COMMENTS) return null;
    sibling = sibling[direction];
  }
  return sibling;
}

export class TreeOutline implements Outline {
  readonly #grammar: Grammar;
  readonly #language: Language;
  readonly #text: string;
  readonly #parsed: string;
  readonly #outlineOfPart: (text: string, extension: string) => Outline | undefined;

  /**
   * `outlineOfPart` reads a script or a style sheet that the text holds. This throws a RangeError if
   * the text takes too long to parse.
   */
  constructor(
    grammar: Grammar,
    language: Language,
    text: string,
    outlineOfPart: (text: string, extension: string) => Outline | undefined,
  ) {
    this.#grammar = grammar;
    this.#language = language;
    this.#text = text;
    this.#parsed = language.macros
      ? text.replace(language.macros, (macro) => " ".repeat(macro.length))
      : text;
    grammar.rootOf(this.#parsed);
    this.#outlineOfPart = outlineOfPart;
  }

  blocksAt(offset: number): Iterable<Block> | undefined {
    const part = this.#partAt(offset);
    const inner = part ? part.blocksAt(offset) : [];
    const nodes = this.#nodesAt(this.#ownerAt(offset));
    const blocks = nodes.filter((node) => this.#isBlock(node));
    const isUnsure =
      nodes.length === 0 ||
      nodes.some(({ isError }) => isError) ||
      (blocks[0] !== undefined && !this.#isSound(blocks[0]));
    return isUnsure || !inner ? undefined : this.#described(inner, blocks, offset);
  }

  literalAt(offset: number): Range | undefined {
    const part = this.#partAt(offset);
    if (part) return part.literalAt(offset);
    let literal: Node | undefined;
    for (const node of this.#nodesAt(offset)) {
      if (node.isNamed && LITERAL.test(node.type)) literal = node;
      else if (literal || this.#isBlock(node)) break;
    }
    return literal && rangeOf(literal, this.#text);
  }

  *#described(inner: Iterable<Block>, nodes: readonly Node[], offset: number): Generator<Block> {
    yield* inner;
    for (const node of nodes) {
      const block = this.#blockOrDoubt(node);
      if (block && offset >= topOf(block) && offset < block.end) yield block;
    }
  }

  /** The nodes that hold `offset`, from the innermost outwards. There are none if they lie too deep. */
  #nodesAt(offset: number): Node[] {
    const root = this.#grammar.rootOf(this.#parsed);
    const innermost = root.descendantForIndex(offset, offset + 1);
    const nodes: Node[] = [];
    for (
      let node = innermost && root;
      innermost && node;
      node = node.childWithDescendant(innermost)
    ) {
      if (nodes.unshift(node) > MAX_DEPTH) return [];
      if (node.id === innermost.id) break;
    }
    return nodes;
  }

  #partAt(offset: number): Required<Outline> | undefined {
    const [node, parent] = this.#language.embeds ? this.#nodesAt(offset) : [];
    const extension =
      node?.type === "raw_text" ? this.#language.embeds?.[parent?.type ?? ""] : undefined;
    if (!node || !extension) return undefined;
    const part = this.#text.slice(node.startIndex, node.endIndex);
    return embedded(this.#outlineOfPart(part, extension) ?? new Fallback(part), node.startIndex);
  }

  #commentAt(offset: number): Range | undefined {
    const comment = this.#nodesAt(offset).slice(0, 3).findLast(isComment);
    return comment ? rangeOf(comment, this.#text) : undefined;
  }

  /** Steps over the comments and decorators at `offset`, to the code that they stand above. */
  #ownerAt(offset: number): number {
    const text = this.#text;
    let at = offset;
    for (let count = 0; ; count++) {
      const comment = this.#commentAt(at);
      if (!comment || indentationBefore(text, comment.start) === undefined) break;
      if (count === MAX_COMMENTS) return offset;
      at = firstVisibleFrom(text, comment.end);
    }
    let decorator = this.#nodesAt(at).findLast((node) => this.#isDecorator(node)) ?? null;
    while (decorator && this.#isDecorator(decorator)) {
      decorator = codeSibling(decorator, "nextNamedSibling");
      at = decorator?.startIndex ?? at;
    }
    // Comments at the end of a block belong to that block, and not to what follows it.
    const isStepped = at < text.length && at !== offset && /^[\w@#[<"'$.*-]/.test(text.charAt(at));
    return isStepped ? at : offset;
  }

  #isDecorator(node: Node): boolean {
    const { decorators, decoratingBlocks } = this.#language;
    if (decorators?.test(node.type)) return true;
    return (
      /^(?:call|annotated_expression|preproc_call)$/.test(node.type) &&
      Boolean(decoratingBlocks?.test(node.text))
    );
  }

  #isBlock(node: Node): boolean {
    const { lists, blocks, notBlocks } = this.#language;
    if (!node.isNamed || isComment(node) || notBlocks?.test(node.type) || this.#isDecorator(node))
      return false;
    if (blocks?.test(node.type)) return true;
    const { parent } = node;
    if (!parent) return false;
    if (!lists?.test(parent.type)) return this.#isItemOnOwnLine(node, parent);
    const isInHeader = (field: string): boolean =>
      parent.childrenForFieldName(field).some(({ id }) => id === node.id);
    const hasHeader = /^(?:preproc|case|if|switch_case)/.test(parent.type);
    return !(hasHeader && HEADER_FIELDS.some(isInHeader));
  }

  /** Such as an argument or an imported name. Its list is no body, and it declares nothing. */
  #isItemOnOwnLine(node: Node, parent: Node): boolean {
    const { items, lists } = this.#language;
    const isListed = items?.test(parent.type) === true && !lists?.test(parent.type);
    return isListed && indentationBefore(this.#text, node.startIndex) !== undefined;
  }

  /** An error in a block, or right beside it, may have moved its edges. */
  #isSound(node: Node): boolean {
    const text = this.#text;
    const touches = (above: Node | null, below: Node | null): boolean =>
      above !== null &&
      below !== null &&
      countLineBreaks(text.slice(rangeOf(above, text).end, below.startIndex)) < 2;
    const [previous, next] = [node.previousSibling, node.nextSibling];
    return (
      !isFaulty(node) &&
      !this.#isMisread(node) &&
      !this.#lacksItsClause(node) &&
      !(isFaulty(previous) && touches(previous, node)) &&
      !(isFaulty(next) && touches(node, next))
    );
  }

  /** A clause with a fault in it, such as an #if in its condition, falls out of its statement. */
  #lacksItsClause(node: Node): boolean {
    if (!/^(?:if|try)_statement$/.test(node.type)) return false;
    const text = this.#text;
    const below = firstVisibleFrom(text, nextLineStart(text, rangeOf(node, text).end));
    const isLevel = indentationBefore(text, below) === indentationBefore(text, node.startIndex);
    return isLevel && /^(?:else|catch|finally)\b/.test(restOfLine(text, below));
  }

  #isMisread(node: Node): boolean {
    const { keywords } = this.#language;
    if (!keywords || !node.type.endsWith("_expression")) return false;
    return node
      .descendantsOfType("infix_expression")
      .some(({ children }) =>
        children.some((child) => child.type === "identifier" && keywords.test(child.text)),
      );
  }

  /** A long chain, such as a + a + a…, is a tree too deep to walk. */
  #blockOrDoubt(node: Node): Block | undefined {
    try {
      return this.#blockOf(node);
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
      const doubt = { reason: "it is nested too deeply", isEndSure: false };
      return { ...rangeOf(node, this.#text), doubt };
    }
  }

  #blockOf(node: Node): Block | undefined {
    const [text, language] = [this.#text, this.#language];
    const opening = openingOf(node, language);
    if (!opening) return undefined;
    const { start } = opening;
    const bodyStart = bodyStartOf(node, start, language, text);
    const isNameless =
      node.parent !== null &&
      !language.blocks?.test(node.type) &&
      this.#isItemOnOwnLine(node, node.parent);
    const name = isNameless ? undefined : nameOf(node, text, bodyStart ?? Infinity);
    return {
      start,
      end: this.#endOf(node, start),
      head: this.#headOf(node, start, opening.decorators),
      name: name && { start: name.start, end: name.end },
      bodyStart,
      isDefinition: !isNameless && isDefinition(node),
      isItem: this.#isItem(node),
      doubt: this.#doubtAbout(node, start, name?.isShared === true),
    };
  }

  #doubtAbout(node: Node, start: number, sharesDeclaration: boolean): Block["doubt"] {
    const text = this.#text;
    const next = codeSibling(node, "nextNamedSibling");
    const because = (reason: string, isEndSure = true): Block["doubt"] => ({ reason, isEndSure });
    if (node.hasError) return because("a part of it does not parse", false);
    if (sharesDeclaration && node.endIndex > nextLineStart(text, start))
      return because("it declares several names");
    if (next && this.#isOverloadOf(node, next))
      return because("it is only one signature of the function below");
    if (
      CHAINED_CLAUSE.test(restOfLine(text, start)) &&
      node.lastNamedChild?.childForFieldName("alternative")
    ) {
      return because("it has a further clause that may or may not be meant");
    }
    const firstLines = next && `${restOfLine(text, start)}\n${restOfLine(text, next.startIndex)}`;
    return firstLines && this.#language.dependents?.test(firstLines)
      ? because("the block below may belong to it")
      : undefined;
  }

  #isSignature(node: Node): boolean {
    const { type } = node.childForFieldName("declaration") ?? node;
    if (type === "decorated_definition") return Boolean(this.#language.overloads?.test(node.text));
    return /^(?:function|method)_signature$/.test(type);
  }

  #isOverloadOf(node: Node, next: Node): boolean {
    if (!this.#isSignature(node) || !/function|method|export|decorated/.test(next.type))
      return false;
    const [own, other] = [node, next].map((one) => {
      const name = nameOf(one, this.#text, Infinity);
      return name && this.#text.slice(name.start, name.end);
    });
    return own !== undefined && own === other;
  }

  #endOf(node: Node, start: number): number {
    const text = this.#text;
    let end = endOfCode(node, text);
    const next = node.nextSibling;
    if (next?.type === ";" && isBlank(text.slice(end, next.startIndex))) end = next.endIndex;

    // Ruby puts the body of a here document after the statement that starts it.
    const bodyAt = (offset: number): Node | undefined =>
      this.#nodesAt(lineEndAt(text, offset)).find(
        (one) => one.type === "heredoc_body" && one.startIndex >= offset,
      );
    const mayHaveBody = restOfLine(text, lineStartAt(text, end - 1)).includes("<<");
    for (let body = mayHaveBody ? bodyAt(end) : undefined; body; body = bodyAt(end))
      end = rangeOf(body, text).end;

    // Where only indentation ends a block, the comments that are deeper than it are its own.
    const depthAt = (offset: number): number =>
      indentationOf(restOfLine(text, lineStartAt(text, offset))).length;
    const isEndedByDepth =
      /^(?:python|yaml)$/.test(this.#language.grammar ?? "") && depthAt(end - 1) > depthAt(start);
    while (isEndedByDepth) {
      const below = firstVisibleFrom(text, nextLineStart(text, end));
      const comment =
        below < text.length && depthAt(below) > depthAt(start) ? this.#commentAt(below) : undefined;
      if (!comment) break;
      end = comment.end;
    }
    return end;
  }

  #headOf(node: Node, start: number, ownDecorators: readonly Node[]): HeadPart[] {
    const text = this.#text;
    const code: HeadPart[] = ownDecorators.map((one) => ({
      kind: "decorator",
      ...rangeOf(one, text),
    }));
    let owner = node;
    for (
      let above = codeSibling(node, "previousNamedSibling");
      above;
      above = codeSibling(above, "previousNamedSibling")
    ) {
      // Signatures with no implementation, as in an interface, are each other's equals.
      const isOverload = this.#isOverloadOf(above, owner) && !this.#isSignature(node);
      if (!isOverload && !this.#isDecorator(above)) break;
      code.unshift({ kind: isOverload ? "signature" : "decorator", ...rangeOf(above, text) });
      if (isOverload) owner = above;
    }
    return [
      ...code.flatMap((part) => [...this.#commentsAbove(part.start), part]),
      ...this.#commentsAbove(start),
    ];
  }

  /** The comments that stand on lines of their own directly above `offset`, at its depth. */
  #commentsAbove(offset: number): HeadPart[] {
    const text = this.#text;
    const depth = indentationBefore(text, offset);
    const comments: HeadPart[] = [];
    for (let top = offset; depth !== undefined; ) {
      const last = lastVisibleIn(text, { start: 0, end: top });
      const comment =
        last < top && countLineBreaks(text.slice(last, top)) === 1
          ? this.#commentAt(last)
          : undefined;
      const ownDepth = comment && indentationBefore(text, comment.start);
      const isOwn =
        comment && ownDepth !== undefined && (ownDepth === depth || isDocumentation(text, comment));
      if (!isOwn) break;
      if (comments.unshift({ kind: "comment", ...comment }) > MAX_COMMENTS) return [];
      top = comment.start;
    }
    return comments;
  }

  #isItem(node: Node): boolean {
    if (node.type.startsWith("preproc")) return false;
    const isListed = this.#language.items?.test(node.parent?.type ?? "") === true;
    return isListed || [node.previousSibling, node.nextSibling].some((one) => one?.type === ",");
  }
}
