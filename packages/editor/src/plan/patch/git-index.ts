// A git diff names the file before and after it by hash. That proves, or disproves, its line
// numbers.

import { type Splice, withLineEnding } from "@spanedit/core";
import { countWhile, throwRefusal } from "@spanedit/core/internal";
import type { HunkHint } from "@spanedit/spans";
import {
  changedPartOf,
  doubtsAboutText,
  type Hunk,
  type PlacedHunk,
} from "@spanedit/spans/internal";
import type { Pacer } from "../../support/pacer.js";
import { TextContent } from "../../text/content.js";
import { currentContent, type Document } from "../../text/document.js";
import { excerptsOf } from "../../text/excerpts.js";
import { blobIdsOf, hasHash, isAmong } from "../../text/git-hashes.js";
import { startsOfGitLines } from "../../text/git-lines.js";

type Index = NonNullable<HunkHint["index"]>;

/**
 * How a file compares with the one that the diff was made from. "converted" means the same file,
 * checked out with CRLF.
 */
export type BaseMatch = "same" | "converted" | "other";

/** Compares the file with the diff's hashes, and refuses if the diff has been applied already. */
export async function compareWithBase(
  { before, after }: Index,
  document: Document,
): Promise<BaseMatch> {
  const content = currentContent(document);
  if (await hasHash(content, before)) return "same";
  const blobIds = await blobIdsOf(content);
  if (content.text?.includes("\r\n")) {
    blobIds.push(...(await blobIdsOf(new TextContent(withLineEnding(content.text, "\n")))));
  }
  if (isAmong(blobIds, before)) return "converted";
  if (!isAmong(blobIds, after)) return "other";
  throwRefusal("NO_CHANGE", "This diff is already applied: the file has the hash of its result.");
}

/**
 * Applies the hunks at their stated lines, as git does. Returns undefined unless the result has the
 * hash that the index line promises.
 */
export async function placeAsStated(
  document: Document,
  hunks: readonly Hunk[],
  { after }: Index,
  pacer: Pacer,
): Promise<PlacedHunk[] | undefined> {
  const statedLines = hunks.map(({ statedLine }) => statedLine ?? 0);
  const starts = await startsOfGitLines(document.chunks(), statedLines);
  const claims: { hunk: Hunk; line: number; oldText: string; splice: Splice }[] = [];
  for (const hunk of hunks) {
    const { change, statedLine = 0 } = hunk;
    const stated = starts.get(statedLine);
    if (!stated || stated.offset < (claims.at(-1)?.splice.end ?? 0)) return undefined;
    const [oldText, text] =
      change.kind === "insert" ? ["", change.text] : [change.oldText, change.newText];
    const splice = { start: stated.offset, end: stated.offset + oldText.length, text };
    claims.push({ hunk, line: stated.line, oldText, splice });
  }

  const ranges = claims.map(({ splice }) => splice);
  const excerpts = await excerptsOf(currentContent(document), ranges, pacer);
  const placed: PlacedHunk[] = [];
  for (const { hunk, line, oldText, splice } of claims) {
    const excerpt = excerpts[countWhile(excerpts, ({ offset }) => offset <= splice.start) - 1];
    if (!excerpt?.text.startsWith(oldText, splice.start - excerpt.offset)) return undefined;
    const remarks = doubtsAboutText(oldText, splice.text);
    placed.push({
      hunk,
      strategy: "exact",
      line,
      splices: [changedPartOf(splice, oldText)],
      remarks,
    });
  }
  const result = currentContent(document).spliced(claims.map(({ splice }) => splice));
  return (await hasHash(result, after)) ? placed : undefined;
}

/** A diff that is cut between two hunks looks whole. Only the hash of its result shows the loss. */
export async function refuseIfCutOff({ after }: Index, document: Document): Promise<void> {
  if (await hasHash(currentContent(document), after)) return;
  throwRefusal(
    "INVALID_INPUT",
    "The diff's hunks do not give the file that its index line names, so it may be cut off. Send " +
      "all of it. If you changed its hunks yourself, leave that line out.",
  );
}
