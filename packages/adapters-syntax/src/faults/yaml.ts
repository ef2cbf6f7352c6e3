import { lineStartAt, nextLineStart } from "@spanedit/core/internal";
import { type Document, parseAllDocuments, visit } from "yaml";
import { type Dialects, type Fault, requireShallow } from "./fault.js";

/** Near the end of its stack, the parser can abort the process. */
const MAX_DEPTH = 200;

/** Helm and Jinja templates are YAML only once they are filled in. */
const TEMPLATE = /^\s*(?:\{\{|\{%)|\{\{-?\s*(?:\.[A-Z]|include |template )/m;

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

function faultIn(text: string): Fault | undefined {
  requireShallow(text, /[[{]/, MAX_DEPTH);
  for (const document of parseAllDocuments(text, { prettyErrors: false, uniqueKeys: false })) {
    const [error] = document.errors;
    const fault = error ? { offset: error.pos[0], reason: error.message } : danglingAlias(document);
    if (fault) return isInTemplate(text, fault) ? undefined : fault;
  }
  return undefined;
}

export const dialects: Dialects = () => [faultIn];
