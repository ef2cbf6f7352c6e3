import { refuseField, throwRefusal } from "@spanedit/core/internal";
import type { SpliceChange } from "@spanedit/spans";
import { doubtsAboutText } from "@spanedit/spans/internal";
import { isNotebookPath, notebookFrom } from "../notebook/notebook.js";
import type { Document } from "../text/document.js";
import { mergeInto } from "../text/merge.js";
import type { MergeBase } from "../text/merge-base.js";
import { guardedFile, isFromModel } from "./guards.js";
import type { ResolvedChange } from "./resolve.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

/** Whether each of the rising `offsets` is inside the text, and between two characters. */
async function areBoundaries(document: Document, offsets: readonly number[]): Promise<boolean> {
  const pending = offsets.toReversed();
  let chunkStart = 0;
  for await (const chunk of document.chunks()) {
    const chunkEnd = chunkStart + chunk.length;
    while ((pending.at(-1) ?? Infinity) <= chunkEnd) {
      const offset = (pending.pop() ?? 0) - chunkStart;
      if ((chunk.codePointAt(offset - 1) ?? 0) > 0xffff) return false;
    }
    if (pending.length === 0) break;
    chunkStart = chunkEnd;
  }
  return pending.length === 0;
}

async function planMerge(
  workspace: Workspace,
  resolved: ResolvedChange<SpliceChange>,
  base: MergeBase,
  onto: string,
): Promise<void> {
  const change = { ...resolved.change, ifVersion: onto };
  const { file } = await guardedFile(workspace, { ...resolved, change });
  const text = file.document.wholeText("merge");
  const merge = await workspace.call.pacer.run(mergeInto(base, text));
  if (!merge) {
    throwRefusal(
      "STALE_CONTENT",
      "Since this change was planned, the file has changed in or beside its lines, or it is " +
        "made already. Read the file again, then redo what is still missing.",
    );
  }
  file.document.splice(merge.splices);
  requireStillNotebook(file, text);
  file.merge = { shiftAt: merge.shiftAt };
}

export async function planSplice(
  workspace: Workspace,
  resolved: ResolvedChange<SpliceChange>,
): Promise<void> {
  const { splices, ifVersion, path } = resolved.change;
  const base = workspace.mergeBases.get(path);
  if (base) {
    const { before } = await workspace.stateAt(resolved.at, resolved);
    const version = (await before?.content.version()) ?? ifVersion;
    if (version !== ifVersion) return planMerge(workspace, resolved, base, version);
  }
  const { file } = await guardedFile(workspace, resolved);
  const offsets = splices.flatMap(({ start, end }) => [start, end]);
  if (!(await areBoundaries(file.document, offsets))) {
    refuseField("splices", "run past the file's end, or split a character.");
  }
  if (isFromModel(workspace.call, resolved.change)) {
    const { originalContent, splices: earlier } = file.document;
    const before = earlier.length === 0 ? (originalContent.text ?? "") : "";
    resolved.review(
      splices.flatMap(({ start, end, text }) => doubtsAboutText(before.slice(start, end), text)),
    );
  }
  file.document.splice(splices);
}

/**
 * Refuses a merge that breaks a notebook's JSON. Plans merge by lines, which can leave a comma too
 * many or too few.
 */
function requireStillNotebook({ location, document }: WorkingFile, before: string): void {
  const wasNotebook = isNotebookPath(location.real) && notebookFrom(before) !== undefined;
  if (!wasNotebook || notebookFrom(document.wholeText("merge"))) return;
  throwRefusal(
    "STALE_CONTENT",
    "The notebook has changed beside these lines. Read it again, then redo the change.",
  );
}
