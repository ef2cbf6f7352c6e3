import { type Document, parseAllDocuments, visit } from "yaml";
import type { Dialects, Fault } from "../parser.js";

/** Helm and Jinja templates are YAML only once they are filled in. */
const TEMPLATE = /^\s*(?:\{\{|\{%)|\{\{-?\s*(?:\.[A-Z]|include |template )/m;

function danglingAlias(document: Document): Fault | undefined {
  const anchors = new Set<string | undefined>();
  let fault: Fault | undefined;
  visit(document, {
    Value: (_key, { anchor }) => void anchors.add(anchor),
    Alias(_key, { source, range }): void {
      if (!anchors.has(source))
        fault ??= { offset: range?.[0] ?? 0, reason: `no anchor is named ${source}` };
    },
  });
  return fault;
}

function faultIn(text: string): Fault | undefined {
  if (TEMPLATE.test(text)) return undefined;
  for (const document of parseAllDocuments(text, { prettyErrors: false, uniqueKeys: false })) {
    const [error] = document.errors;
    const fault = error ? { offset: error.pos[0], reason: error.message } : danglingAlias(document);
    if (fault) return fault;
  }
  return undefined;
}

export const dialects: Dialects = () => [faultIn];
