// Finds the files that an edit with `paths` may change. Files without a match are dropped before
// any is locked.

import { throwRefusal, toLocate } from "@spanedit/core/internal";
import type { EditChange } from "@spanedit/spans";
import { firstAnchorOf } from "@spanedit/spans/internal";
import type { Call } from "../../call/call.js";
import { walk } from "../../call/walk.js";
import { isNotebookPath } from "../../notebook/notebook.js";
import { toRefusal, withErrorContext } from "../../support/errors.js";
import { forEachAtOnce } from "../../support/parallel.js";
import { documentOf } from "../../text/document-of.js";
import type { Location } from "../../types/location.js";
import { patternsOf } from "./patterns.js";

export function refuseAsUnmatched(change: EditChange): never {
  const [field] = firstAnchorOf(change);
  const message =
    `${field} was not found in any file of paths. Check its spelling, or send the edit with the ` +
    "path of one file, to see what is closest there.";
  throwRefusal("NOT_FOUND", message, { field });
}

function refuseAsEmpty(subject: string): never {
  const message =
    `${subject} takes no file. Globs start at the root, "**/" stands for any folders, and what ` +
    ".gitignore names is left out.";
  throwRefusal("FILE_NOT_FOUND", message, { field: "paths" });
}

async function mayHaveMatch(call: Call, at: Location, change: EditChange): Promise<boolean> {
  const file = await call.storage.open(at, change.encoding).catch((thrown: unknown) => {
    // A pipe or a socket is no file to edit.
    if (toRefusal(thrown).code !== "NOT_A_FILE") throw thrown;
  });
  if (!file || file.isBinary) return false;
  // A notebook's JSON escapes quotes and line breaks, so a search of the raw text could miss a
  // match in its cells.
  if (isNotebookPath(at.real)) return true;
  const [, oldText] = firstAnchorOf(change);
  if (change.append && oldText === "") return true;
  const goal = toLocate({ oldText });
  const verdict = await call.pacer.run(
    documentOf(file.content, call.pacer).judge(goal, call.options.stack),
  );
  return verdict.outcome !== "absent";
}

/** `touched` are the files of the batch's earlier changes, which may bring a match into them. */
export async function filesToSearch(
  call: Call,
  change: EditChange,
  touched: readonly Location[],
): Promise<Location[]> {
  const patterns = await patternsOf(call, [change.paths ?? []].flat());
  const byRealPath = new Map<string, Location>();
  for (const at of touched) {
    if (at.relative !== undefined && patterns.takes(at.relative)) byRealPath.set(at.real, at);
  }
  const paths = await walk(call, patterns);
  const taken = [...paths, ...[...byRealPath.values()].map(({ relative }) => relative ?? "")];
  if (taken.length === 0) refuseAsEmpty("paths");
  const missing = patterns.nameMissingFrom(taken);
  if (missing !== undefined) refuseAsEmpty(`In paths, "${missing}"`);
  const matching = new Map<string, Location>();
  await forEachAtOnce(paths, call.storage.width, async (path) => {
    await call.pacer.checkpoint();
    await withErrorContext({ path }, async () => {
      const at = await call.storage.locate(path.startsWith("~") ? `./${path}` : path);
      if (at.isLink || at.relative === undefined || byRealPath.has(at.real)) return;
      await call.storage.recover([at]);
      if (await mayHaveMatch(call, at, change)) matching.set(path, at);
    });
  });
  for (const at of paths.flatMap((path) => matching.get(path) ?? [])) {
    await withErrorContext({ path: at.asGiven }, () => call.access.requirePermit(at, "read"));
    byRealPath.set(at.real, at);
  }
  return byRealPath.size > 0 ? [...byRealPath.values()] : refuseAsUnmatched(change);
}
