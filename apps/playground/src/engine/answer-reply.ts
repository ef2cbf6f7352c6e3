import {
  type ApplyResult,
  type Change,
  type CommittedFile,
  createEditor,
  createMemoryFileSystem,
  type EditReport,
  explain,
  parseChanges,
  type Refusal,
} from "spanedit";
import { parsers } from "spanedit/syntax";
import { type Draft, filesOf, optionsFor, pathOf } from "../draft.js";
import { counted } from "../wording.js";
import type { Answer, ChangeRow, Refused, Verdict } from "./answer.js";
import { reportsOn } from "./answer-edit.js";
import { diffOf } from "./diff.js";
import { Lines } from "./lines.js";
import { marksOf } from "./marks.js";
import { placesOf } from "./places.js";

interface Trial {
  readonly result: ApplyResult;
  readonly committed: readonly CommittedFile[];
}

/** Applies changes to a copy of the page's files. */
async function tryChanges(draft: Draft, changes: readonly Change[]): Promise<Trial> {
  const { stack, allow } = optionsFor(draft);
  const committed: CommittedFile[] = [];
  const editor = createEditor({
    root: "/",
    fs: createMemoryFileSystem(filesOf(draft)),
    stack,
    allow,
    structure: parsers,
    listeners: [{ onCommit: ({ files }) => committed.push(...files) }],
  });
  return { result: await editor.apply(changes), committed };
}

/** The page's files stand in the root, and a reply may spell their paths in other ways. */
function isSameFile(one: string, other: string): boolean {
  const plain = (path: string): string => path.replace(/^\.?\//, "");
  return plain(one) === plain(other);
}

function changeOf(path: string, committed: readonly CommittedFile[]): CommittedFile | undefined {
  return committed.find((file) => isSameFile(file.from ?? file.path, path));
}

function describe({ strategy, line, count }: EditReport): string {
  return `applied by ${strategy} at ${count > 1 ? `${counted(count, "place")}, from ` : ""}line ${line}`;
}

function appliedRows(committed: readonly CommittedFile[]): ChangeRow[] {
  return committed.flatMap(({ path, from = path, action, edits }) => {
    const outcomes = [
      ...edits.map(describe),
      ...(action === "edited" && edits.length > 0 ? [] : [action]),
    ];
    return outcomes.map((outcome) => ({ path: from, outcome, isRefused: false, isMissing: false }));
  });
}

function refusedRows(refusal: Refusal, changes: readonly Change[]): ChangeRow[] {
  const faults = [refusal, ...(refusal.others ?? [])];
  const missing = faults.flatMap(({ code, path }) =>
    code === "FILE_NOT_FOUND" ? (path ?? []) : [],
  );
  return changes.map(({ path }, index) => {
    const isMissing = missing.includes(path);
    const code = isMissing ? "FILE_NOT_FOUND" : faults.find((fault) => fault.index === index)?.code;
    const outcome = code ? `refused with ${code}` : "not applied, since another change was refused";
    return { path, outcome, isRefused: code !== undefined, isMissing };
  });
}

/** A patch's hunks are placed together, so each is sought in the text as it was before the first. */
function changesBefore(index: number, changes: readonly Change[]): readonly Change[] {
  const change = changes[index];
  const hunkNumber = change && "hint" in change ? change.hint?.hunk?.number : undefined;
  return changes.slice(0, index - (hunkNumber ?? 1) + 1);
}

async function traceOf(
  draft: Draft,
  change: Change | undefined,
  text: string,
  field?: string,
): Promise<Verdict[]> {
  if (!change || !("oldText" in change) || change.oldText === undefined) return [];
  const { path, oldText, wholeLines } = change;
  await parsers.load(path);
  const options = { ...optionsFor(draft), path, structure: parsers };
  const explained = explain(text, change.hint ? { oldText, wholeLines } : change, options);
  return reportsOn(explained, field);
}

async function refused(
  draft: Draft,
  refusal: Refusal,
  changes: readonly Change[],
): Promise<Refused> {
  const { index = 0, path = "" } = refusal;
  const earlier = changesBefore(index, changes);
  const { committed } = earlier.length > 0 ? await tryChanges(draft, earlier) : { committed: [] };
  const [, original] =
    Object.entries(filesOf(draft)).find(([name]) => isSameFile(name, path)) ?? [];
  const met = changeOf(path, committed)?.after ?? original;
  const verdicts =
    met === undefined ? [] : await traceOf(draft, changes[index], met, refusal.field);

  const lines = new Lines(draft.text);
  const isShown = isSameFile(pathOf(draft), path);
  // The refusal's line numbers are those after the earlier changes, but its nearest text can be sought.
  const canBePlaced = met === original || (refusal.nearest && lines.locate(refusal.nearest.text));
  const places = isShown && canBePlaced ? placesOf(draft, lines, refusal, []) : [];
  const fitting = marksOf(lines, changeOf(pathOf(draft), committed)?.spans ?? []);
  return {
    kind: "refused",
    refusal,
    places,
    verdicts,
    changes: refusedRows(refusal, changes),
    marks: [...places.map(({ mark }) => mark), ...fitting.marks],
    placeCount: (places.length > 0 ? (refusal.count ?? places.length) : 0) + fitting.placeCount,
  };
}

export async function answerReply(draft: Draft): Promise<Answer> {
  const path = pathOf(draft);
  const parsed = parseChanges(draft.reply, { path });
  if (!parsed.ok) return refused(draft, parsed.error, []);
  const { result, committed } = await tryChanges(draft, parsed.changes);
  if (!result.ok) return refused(draft, result.error, parsed.changes);

  const edits = committed.flatMap((file) => file.edits);
  const changeCount = counted(parsed.changes.length, "change");
  return {
    kind: "applied",
    summary: `Applied ${changeCount} to ${counted(committed.length, "file")}`,
    warnings: [...committed, ...edits].flatMap(({ warnings }) => warnings ?? []),
    diff: diffOf(committed),
    cost: undefined,
    changes: appliedRows(committed),
    verdicts: edits.map(
      ({ strategy, count }): Verdict => ({ strategy, count, decision: "accepted" }),
    ),
    ...marksOf(new Lines(draft.text), changeOf(path, committed)?.spans ?? []),
  };
}
