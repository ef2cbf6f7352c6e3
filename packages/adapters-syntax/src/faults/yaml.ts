import { indentationOf } from "@spanedit/core";
import { lineStartAt, nextLineStart } from "@spanedit/core/internal";
import { type Document, Lexer, parseAllDocuments, visit } from "yaml";
import { tooDeep } from "../loading.js";
import type { Dialects, Fault } from "./fault.js";

/** Near the end of its stack, the parser can abort the process. */
const MAX_DEPTH = 200;

/** Helm and Jinja templates are YAML only once they are filled in. */
const TEMPLATE = /^\s*(?:\{\{|\{%)|\{\{-?\s*(?:\.[A-Z]|include |template )/m;

const TAG = /(?<!\$)\{\{.{0,400}?\}\}|\{%.{0,400}?%\}|<%.{0,400}?%>/g;

function danglingAlias(document: Document): Fault | undefined {
  const anchors = new Set<string | undefined>();
  let fault: Fault | undefined;
  visit(document, {
    Value: (_key, { anchor }) => void anchors.add(anchor),
    Alias(_key, { source, range }): void {
      if (!anchors.has(source)) {
        fault ??= { offset: range?.[0] ?? 0, reason: `no anchor is named ${source}` };
      }
    },
  });
  return fault;
}

function isInTemplate(text: string, { offset }: Fault): boolean {
  const lineAbove = lineStartAt(text, Math.max(0, lineStartAt(text, offset) - 1));
  return TEMPLATE.test(text.slice(lineAbove, nextLineStart(text, offset)));
}

/** The same text with a plain word for each expression of a template, and its lines of logic blanked. */
function withoutTags(text: string): string {
  return text
    .replace(
      /^[ \t]*(?:\{%.*%\}|\{#.*#\}|<%[^=].*%>|\{\{-? ?(?:if|else|end|range|with)\b.*\}\})[ \t]*$/gm,
      (line) => " ".repeat(line.length),
    )
    .replace(TAG, (tag) => "x".repeat(tag.length));
}

/** Nesting by indentation costs a character for each level, and so does nesting by "- - -". */
function requireShallowBlocks(text: string): void {
  const depths: number[] = [];
  for (const [lead] of text.matchAll(/^ *(?:[-?:] +)*(?=[^\s#])/gm)) {
    const depth = indentationOf(lead).length;
    while ((depths.at(-1) ?? -1) >= depth) depths.pop();
    depths.push(depth);
    if (depths.length + lead.replaceAll(" ", "").length > MAX_DEPTH) throw tooDeep();
  }
}

function faultIn(text: string): Fault | undefined {
  requireShallowBlocks(text);
  const fault = faultInYaml(text);
  return fault && text.search(TAG) !== -1 ? faultInYaml(withoutTags(text)) : fault;
}

/** The parser's own lexer says which brackets count, since others may stand in strings and comments. */
function requireShallowFlow(text: string): void {
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) throw tooDeep();
  }
}

function faultInYaml(text: string): Fault | undefined {
  requireShallowFlow(text);
  for (const document of parseAllDocuments(text, { prettyErrors: false, uniqueKeys: false })) {
    const [error] = document.errors;
    const fault = error ? { offset: error.pos[0], reason: error.message } : danglingAlias(document);
    if (fault) return isInTemplate(text, fault) ? undefined : fault;
  }
  return undefined;
}

export const dialects: Dialects = () => [faultIn];
