import type { SpliceChange } from "@spanedit/core";
import { refuseField } from "@spanedit/core/internal";
import type { Document } from "../text/document.js";
import { guardedFile } from "./guards.js";
import type { ResolvedChange } from "./resolve.js";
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

export async function planSplice(
  workspace: Workspace,
  resolved: ResolvedChange<SpliceChange>,
): Promise<void> {
  const { splices } = resolved.change;
  const { file } = await guardedFile(workspace, resolved);
  const offsets = splices.flatMap(({ start, end }) => [start, end]);
  if (!(await areBoundaries(file.document, offsets))) {
    refuseField("splices", "run past the file's end, or split a character.");
  }
  file.document.splice(splices);
}
