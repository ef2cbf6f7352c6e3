import type { Span } from "@spanedit/core";
import type { Diagnostic } from "@spanedit/editor";
import type { Diagnostic as ServerDiagnostic } from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";
import { Positions } from "./positions.js";
import type { Revision } from "./revision.js";

const SEVERITIES = ["error", "warning", "information"] as const;

const RELAYS_A_FAULT = /^in included file/i;

interface Located {
  readonly diagnostic: Diagnostic;
  readonly offset: number;
  readonly lineText: string;
}

/** Hints, such as a greyed-out name, are no problems and are left out. */
function locate(reported: readonly ServerDiagnostic[], text: string, encoding?: string): Located[] {
  const positions = new Positions(text, encoding);
  return reported.flatMap(
    ({ range: { start }, severity: rank, message, code, source, relatedInformation = [] }) => {
      const severity = SEVERITIES[(rank || 1) - 1];
      if (!severity) return [];
      const text = typeof message === "string" ? message : message.value;
      // Other messages only point to a declaration, which is often a library's.
      const about = RELAYS_A_FAULT.test(text)
        ? (relatedInformation ?? []).map(({ location }) => URI.parse(location.uri).fsPath)
        : [];
      const diagnostic: Diagnostic = {
        severity,
        message: text,
        ...(about.length > 0 && { about }),
        line: start.line + 1,
        column: positions.columnAt(start) + 1,
        ...((code ?? "") !== "" && { code: String(code) }),
        ...(source && { source }),
      };
      return {
        diagnostic,
        offset: positions.offsetAt(start),
        lineText: positions.lineText(start.line).trim(),
      };
    },
  );
}

/**
 * Where an offset of the old text is in the new. One that was replaced goes to its span's start.
 */
function offsetAfterChange(offset: number, spans: readonly Span[]): number {
  const span = spans.findLast(({ start }) => start <= offset);
  if (!span) return offset;
  return offset < span.end ? span.newStart : offset + span.newEnd - span.end;
}

/** An offset inside a changed span of the new text counts as that span's start. */
function startOfChangedSpan(offset: number, spans: readonly Span[]): number {
  return (
    spans.find(({ newStart, newEnd }) => newStart <= offset && offset < newEnd)?.newStart ?? offset
  );
}

/** Drops from both lists, one for one, the entries with equal keys. */
function withoutPairs(
  [old, current]: [Located[], Located[]],
  keyOf: (entry: Located, isOld: boolean) => string,
): [Located[], Located[]] {
  const byKey = new Map<string, Located[]>();
  for (const entry of old) {
    const key = keyOf(entry, true);
    const entries = byKey.get(key) ?? [];
    entries.push(entry);
    byKey.set(key, entries);
  }
  const unmatched = current.filter((entry) => !byKey.get(keyOf(entry, false))?.pop());
  return [[...byKey.values()].flat(), unmatched];
}

/**
 * Returns the diagnostics of `after` that have no counterpart in `before`. A diagnostic that has
 * only moved is not new.
 */
export function newDiagnostics(
  before: readonly ServerDiagnostic[],
  after: readonly ServerDiagnostic[],
  revision: Revision,
  encoding: string | undefined,
): Diagnostic[] {
  const { spans } = revision;
  // A message may name a line, which moves when the code does.
  const kindOf = ({ diagnostic: { severity, code, message } }: Located): string =>
    `${severity} ${code} ${message.replace(/\bline \d+/g, "line")}`;
  const placeOf = ({ offset }: Located, isOld: boolean): number =>
    isOld ? offsetAfterChange(offset, spans) : startOfChangedSpan(offset, spans);

  let lists: [Located[], Located[]] = [
    locate(before, revision.before, encoding),
    locate(after, revision.after, encoding),
  ];
  // From the surest evidence to the weakest, so that of several like errors the right one is new.
  lists = withoutPairs(
    lists,
    (entry, isOld) => `${kindOf(entry)} ${placeOf(entry, isOld)} ${entry.lineText}`,
  );
  lists = withoutPairs(lists, (entry, isOld) => `${kindOf(entry)} ${placeOf(entry, isOld)}`);
  lists = withoutPairs(lists, (entry) => `${kindOf(entry)} ${entry.lineText}`);
  // An old error on an untouched line is worded anew when a type that it names has changed.
  lists = withoutPairs(lists, (entry, isOld) => {
    const { severity, code = kindOf(entry) } = entry.diagnostic;
    return `${severity} ${code} ${placeOf(entry, isOld)} ${entry.lineText}`;
  });
  return lists[1]
    .toSorted((one, other) => one.offset - other.offset)
    .map((entry) => entry.diagnostic);
}
