import {
  type Change,
  type CommittedFile,
  createEditor,
  createMemoryFileSystem,
  type Listener,
  parseChanges,
  type Refusal,
} from "spanedit";
import { parsers } from "spanedit/syntax";
import { type Draft, pathOf } from "../draft.js";
import { stackOf } from "../strategies.js";
import { counted } from "../wording.js";
import type { Answer, Place, Refused, Verdict } from "./answer.js";
import { diffOf } from "./diff.js";
import { Lines } from "./lines.js";
import { marksOf } from "./marks.js";
import { placesOf } from "./places.js";

function refused(refusal: Refusal, places: readonly Place[]): Refused {
  const marks = places.map(({ mark }) => mark);
  const placeCount = places.length > 0 ? (refusal.count ?? places.length) : 0;
  return { kind: "refused", refusal, places, marks, placeCount, verdicts: [] };
}

/** Whether a refusal's lines are those of the page's file, which earlier changes may have moved. */
function metOriginal({ index = 0 }: Refusal, changes: readonly Change[]): boolean {
  const change = changes[index];
  const earlier = changes.slice(0, index).filter(({ path }) => path === change?.path);
  const hunkNumber = change && "hint" in change ? change.hint?.hunk?.number : undefined;
  return earlier.length === (hunkNumber ?? 1) - 1;
}

export async function answerReply(draft: Draft): Promise<Answer> {
  const path = pathOf(draft);
  const parsed = parseChanges(draft.reply, { path });
  if (!parsed.ok) return refused(parsed.error, []);

  const committed: CommittedFile[] = [];
  const listener: Listener = { onCommit: ({ files }) => committed.push(...files) };
  const editor = createEditor({
    root: "/",
    fs: createMemoryFileSystem({ [path]: draft.text }),
    stack: stackOf(draft.strategies),
    structure: parsers,
    listeners: [listener],
  });
  const result = await editor.apply(parsed.changes);
  const lines = new Lines(draft.text);
  if (!result.ok) {
    const canBeShown = metOriginal(result.error, parsed.changes);
    return refused(result.error, canBeShown ? placesOf(draft, lines, result.error, []) : []);
  }

  const { files } = result;
  const edits = files.flatMap((file) => file.edits);
  const changeCount = counted(parsed.changes.length, "change");
  return {
    kind: "applied",
    summary: `Applied ${changeCount} to ${counted(files.length, "file")}`,
    warnings: [...files, ...edits].flatMap(({ warnings }) => warnings ?? []),
    diff: diffOf(files, draft.text),
    cost: undefined,
    verdicts: edits.map(
      ({ strategy, count }): Verdict => ({ strategy, count, decision: "accepted" }),
    ),
    ...marksOf(lines, committed.find(({ before }) => before !== undefined)?.spans ?? []),
  };
}
