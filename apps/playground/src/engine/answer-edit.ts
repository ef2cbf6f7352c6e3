import {
  type AppliedEdit,
  type ApplyResult,
  applyEdit,
  createEditor,
  createMemoryFileSystem,
  type Explanation,
  explain,
  type Refusal,
  type StrategyReport,
} from "spanedit";
import { parsers } from "spanedit/syntax";
import { type Draft, editOf, namesItsSpan, optionsFor } from "../draft.js";
import { counted } from "../wording.js";
import type { Answer, Refused } from "./answer.js";
import { costOf } from "./cost.js";
import { diffOf } from "./diff.js";
import { Lines } from "./lines.js";
import { marksOf } from "./marks.js";
import { placesOf } from "./places.js";

/** What the strategies found for `field`, or else for oldText. */
export function reportsOn(explanation: Explanation, field?: string): StrategyReport[] {
  if (!explanation.ok) return [];
  const anchor = explanation.anchors?.findLast((report) => report.field === field);
  return anchor?.strategies ?? explanation.strategies;
}

function refused(draft: Draft, lines: Lines, refusal: Refusal, explanation: Explanation): Refused {
  const verdicts = reportsOn(explanation, refusal.field);
  const deciding = verdicts.find(({ decision }) => decision !== "no-match");
  const candidates = deciding?.candidates ?? [];
  const places = placesOf(draft, lines, refusal, candidates);
  const marks =
    places.length > 0 ? places.map(({ mark }) => mark) : marksOf(lines, candidates).marks;
  const placeCount = refusal.count ?? marks.length;
  return { kind: "refused", refusal, places, marks, placeCount, verdicts };
}

/** Only an editor writes diffs, so the spans are replayed in one. */
async function replay(before: string, after: string, { spans }: AppliedEdit): Promise<ApplyResult> {
  const path = "file";
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem({ [path]: before }) });
  const read = await editor.read(path);
  if (!read.ok) return read;
  const splices = spans.map(({ start, end, newStart, newEnd }) => ({
    start,
    end,
    text: after.slice(newStart, newEnd),
  }));
  return editor.apply([{ kind: "splice", path, ifVersion: read.version, splices }]);
}

function summaryOf({ strategy, spans, taken }: AppliedEdit, lines: Lines): string {
  const { line } = lines.positionAt(spans[0]?.start ?? 0);
  const applied = `Applied by ${strategy}`;
  if (spans.length > 1) return `${applied} at ${counted(spans.length, "place")}, from line ${line}`;
  if (taken && taken.lastLine > taken.firstLine) {
    return `${applied} to lines ${taken.firstLine}–${taken.lastLine}`;
  }
  return `${applied} at line ${line}`;
}

export async function answerEdit(draft: Draft): Promise<Answer> {
  const edit = editOf(draft);
  const options = { ...optionsFor(draft), structure: parsers };
  if (namesItsSpan(edit)) await parsers.load(options.path);
  const lines = new Lines(draft.text);
  const explanation = explain(draft.text, edit, options);
  const result = applyEdit(draft.text, edit, options);
  if (!result.ok) return refused(draft, lines, result.error, explanation);

  const replayed = await replay(draft.text, result.text, result);
  if (!replayed.ok) return refused(draft, lines, replayed.error, explanation);
  const files = replayed.files.map((file) => ({ ...file, path: options.path }));
  return {
    kind: "applied",
    summary: summaryOf(result, lines),
    warnings: result.warnings,
    diff: diffOf(files.map((file) => ({ ...file, before: draft.text, after: result.text }))),
    cost: costOf(edit, lines, result),
    verdicts: reportsOn(explanation),
    ...marksOf(lines, result.spans),
  };
}
