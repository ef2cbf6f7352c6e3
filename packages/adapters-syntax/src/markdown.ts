// The blocks of a Markdown text: a heading's section, a list's item, a fence, a quote, a table and its row.

import { type SyntaxNode, type Tree, TreeFragment } from "@lezer/common";
import { parser as commonMark, Table } from "@lezer/markdown";
import {
  commonEnds,
  firstVisibleIn,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  restOfLine,
} from "@spanedit/core/internal";
import type { Block, Outline } from "@spanedit/spans";

const HEADING = /^(?:ATX|Setext)Heading(\d)$/;
const BLOCK = /^(?:ListItem|FencedCode|Blockquote|Table|TableRow)$/;
const LITERAL = /^(?:FencedCode|CommentBlock)$/;
const FRONT_MATTER = /^\ufeff?---\r?\n[\s\S]*?\n(?:---|\.\.\.)[ \t]*(?=\r?\n|$)/;
const TITLE = /^(?:#+[ \t]*)?(.*?)(?:[ \t]+#+)?[ \t]*$/d;

const parser = commonMark.configure([
  Table,
  {
    remove: [
      "Emphasis",
      "Link",
      "Image",
      "LinkEnd",
      "InlineCode",
      "HTMLTag",
      "Entity",
      "Escape",
      "HardBreak",
    ],
  },
]);
let latest: { readonly text: string; readonly tree: Tree } | undefined;

/** Parses again only what differs from the text before. */
function treeOf(given: string): Tree {
  // Front matter is no Markdown, and this parser takes no CR for a line break, nor a space after a table's rule.
  const text = given
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, " "))
    .replace(/^\ufeff/, " ")
    .replace(/\r\n?/g, (ending) => (ending === "\r" ? "\n" : " \n"))
    .replace(/(?<=[-:] ?)\|( +)$/gm, "$1|");
  const { head, tail } = commonEnds(latest?.text ?? "", text);
  const change = {
    fromA: head,
    toA: (latest?.text.length ?? 0) - tail,
    fromB: head,
    toB: text.length - tail,
  };
  const fragments =
    latest && TreeFragment.applyChanges(TreeFragment.addTree(latest.tree), [change]);
  latest = { text, tree: parser.parse(text, fragments) };
  return latest.tree;
}

function levelOf({ name }: SyntaxNode): number {
  return Number(HEADING.exec(name)?.[1] ?? Infinity);
}

function isOpenFence(node: SyntaxNode): boolean {
  return node.name === "FencedCode" && node.getChildren("CodeMark").length < 2;
}

/** A section has the blank lines at its end, but not the link definitions that end the text. */
function sectionOf(heading: SyntaxNode, text: string): Block {
  let [last, next] = [heading, heading.nextSibling];
  for (; next && levelOf(next) > levelOf(heading); next = next.nextSibling) {
    if (next.name !== "LinkReference") last = next;
  }
  const links = next ? null : last.nextSibling;
  const rest = next ?? links;
  const start = firstVisibleIn(text, {
    start: Math.max(heading.from, lineStartAt(text, heading.to - 1) === 1 ? 1 : 0),
    end: heading.to,
  });
  const [titleStart = 0, titleEnd = 0] = TITLE.exec(restOfLine(text, start))?.indices?.[1] ?? [];
  return {
    start,
    end: rest ? lineStartAt(text, rest.from) : text.length,
    name: { start: start + titleStart, end: start + titleEnd },
    bodyStart: lastVisibleIn(text, { start, end: heading.to }) + 1,
    isDefinition: true,
    doubt: isOpenFence(last)
      ? { reason: "a code fence in it is never closed", isEndSure: false }
      : undefined,
  };
}

function blockOf(node: SyntaxNode, text: string): Block {
  const range = { start: node.from, end: node.to };
  const [start, end] = [firstVisibleIn(text, range), lastVisibleIn(text, range) + 1];
  const hasBody =
    node.name === "FencedCode" ||
    node.getChild("BulletList") !== null ||
    node.getChild("OrderedList") !== null;
  const doubt = isOpenFence(node) ? { reason: "it is never closed", isEndSure: false } : undefined;
  return { start, end, bodyStart: hasBody ? lineEndAt(text, start) : undefined, doubt };
}

export function outlineOfMarkdown(text: string): Outline {
  const tree = treeOf(text);
  function nodesAt(offset: number): SyntaxNode[] {
    const nodes: SyntaxNode[] = [];
    for (let node: SyntaxNode | null = tree.resolve(offset, 1); node; node = node.parent)
      nodes.push(node);
    return nodes;
  }
  return {
    *blocksAt(offset) {
      for (const node of nodesAt(offset)) if (BLOCK.test(node.name)) yield blockOf(node, text);
      let level = Infinity;
      for (
        let node = tree.topNode.childBefore(offset + 1);
        node && level > 1;
        node = node.prevSibling
      ) {
        if (levelOf(node) >= level) continue;
        level = levelOf(node);
        const section = sectionOf(node, text);
        if (offset < section.end) yield section;
      }
    },
    literalAt(offset) {
      const literal = nodesAt(offset).find(({ name }) => LITERAL.test(name));
      return (
        literal && {
          start: literal.from,
          end: lastVisibleIn(text, { start: literal.from, end: literal.to }) + 1,
        }
      );
    },
  };
}
