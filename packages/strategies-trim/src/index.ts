import {
  type Candidate,
  countLineBreaks,
  type Edit,
  type Finder,
  indentationBefore,
  isInsideWord,
  lineEndingFinder,
  type Refusal,
  type Strategy,
  trailingSpaceAfter,
} from "@spanedit/core";
import { firstLineIndenter } from "./first-line.js";
import { withTrailingSpace } from "./last-line.js";
import { removesSpacedBlankLines, unpad } from "./padding.js";
import { innerEdit, removesBlankRow, type Trimming } from "./trimming.js";

/** A match of the inner edit, with the file's spaces between it and the edges of its lines. */
interface Site {
  readonly text: string;
  readonly endingAt: (offset: number) => string | undefined;
  readonly inner: Candidate;
  readonly indentation: string | undefined;
  readonly trailing: string | undefined;
}

/** Deleting all that lines hold takes their indentation, and their last break if the edit does. */
function deletion(site: Site, trimming: Trimming): Candidate {
  const { text, endingAt, inner, indentation, trailing } = site;
  const { before, after, trimsStart, trimsEnd } = trimming;
  const takesItsBreak = !trimsEnd && countLineBreaks(before.trailing) > 0;
  const takesBreakAbove = !trimsStart && countLineBreaks(before.leading) > 0;
  if (takesBreakAbove) return { ...inner, end: inner.end + (trailing ?? "").length };
  if (indentation === undefined || (trailing === undefined && !takesItsBreak)) return inner;

  const start = inner.start - indentation.length;
  if (takesItsBreak) return { ...inner, start };
  const end = inner.end + (trailing ?? "").length;
  const removesLine =
    countLineBreaks(after.leading) < countLineBreaks(before.leading + before.trailing);
  const lineBreak = removesLine && end < text.length ? (endingAt(end) ?? "") : "";
  return { ...inner, start, end: end + lineBreak.length };
}

/** At a trimmed end the file's whitespace stays, and newText adds only what exceeds the surplus. */
function substitution(
  site: Site,
  trimming: Trimming,
  firstIndentation: string | Refusal,
): Candidate {
  const { endingAt, inner } = site;
  const { before, after, trimsStart, trimsEnd } = trimming;
  const indentation = trimsStart ? (site.indentation ?? "") : "";
  const trailing = trimsEnd ? (site.trailing ?? "") : "";
  const addedBreaks = (side: "leading" | "trailing"): string => {
    const count = countLineBreaks(after[side]) - countLineBreaks(before[side]);
    return count > 0 ? (endingAt(inner.start) ?? "\n").repeat(count) : "";
  };
  return {
    start: inner.start - indentation.length,
    end: inner.end + trailing.length,
    replacement(): string | Refusal {
      if (typeof firstIndentation !== "string") return firstIndentation;
      const body = inner.replacement();
      if (typeof body !== "string") return body;
      const head = trimsStart ? addedBreaks("leading") + firstIndentation : "";
      if (!trimsEnd) return head + body;
      return head + withTrailingSpace(body, trailing, trimming) + addedBreaks("trailing");
    },
  };
}

function* candidates(text: string, trimming: Trimming, stricter: Finder): Generator<Candidate> {
  const { before, after, trimsStart, trimsEnd } = trimming;
  const indentationFor = firstLineIndenter(before, after);
  const endingAt = lineEndingFinder(text);
  for (const inner of stricter(text, innerEdit(trimming))) {
    const indentation = indentationBefore(text, inner.start);
    const trailing = trailingSpaceAfter(text, inner.end);
    if (trimsStart ? indentation === undefined : isInsideWord(text, inner.start)) continue;
    if (trimsEnd ? trailing === undefined : isInsideWord(text, inner.end)) continue;
    // A first line with more indentation before it is at another depth, so its start is trimmed.
    if (!trimsStart && indentation && countLineBreaks(before.leading) === 0) continue;

    if (trimsEnd && removesSpacedBlankLines(text, inner.end, before, after)) continue;
    if (removesBlankRow(text, inner, trimming)) continue;

    const firstIndentation = trimsStart ? indentationFor(indentation ?? "") : "";
    if (firstIndentation === undefined) continue;
    const site: Site = { text, endingAt, inner, indentation, trailing };
    yield after.body === ""
      ? deletion(site, trimming)
      : substitution(site, trimming, firstIndentation);
  }
}

/**
 * Surplus whitespace at the two ends of oldText is ignored, and the same surplus leaves newText.
 * Where an end is trimmed, the match must stand at the edge of its line.
 */
export const trim: Strategy = {
  name: "trim",
  loose: /^[ \t\r\n]+|(?<![ \t\r\n])[ \t\r\n]+$/,
  *find(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
    const before = unpad(edit.oldText);
    if (before.body === "" || before.body === edit.oldText) return;
    const after = unpad(edit.newText);
    const hasLeading = before.leading !== "";
    const hasTrailing = before.trailing !== "";
    const padded = { before, after, wholeLines: edit.wholeLines };
    // One end at a time comes first, so that padding which the file does have stays in the edit.
    if (hasLeading) {
      yield* candidates(text, { ...padded, trimsStart: true, trimsEnd: false }, stricter);
    }
    if (hasTrailing) {
      yield* candidates(text, { ...padded, trimsStart: false, trimsEnd: true }, stricter);
      yield* candidates(text, { ...padded, trimsStart: true, trimsEnd: true }, stricter);
    }
  },
};
