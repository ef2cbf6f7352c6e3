import {
  type Candidate,
  type Edit,
  type Finder,
  fold,
  indentationBefore,
  indentationOf,
  isBlank,
  type Refusal,
  type Strategy,
  say,
  splitLines,
  trailingSpaceAfter,
} from "@spanedit/core";
import { amongShortLines } from "../short-lines.js";
import { atFileDepths, withIndentation } from "./depths.js";
import { nestAlike } from "./nesting.js";

const UNCLEAR_DEPTH: Refusal = {
  code: "UNSAFE_REPLACEMENT",
  ...say`{oldText} matches with uneven indentation, and the depth of {newText}'s lines does not
    follow from the lines kept. Send both texts with the file's own indentation.`,
};
/** More readings than this are ambiguous in any case. */
const MAX_READINGS = 8;
const INDENTATION = /(?<=^|[\r\n])[ \t]+/;

const unindented: Strategy = fold({
  name: "uneven-indent",
  pattern: INDENTATION,
  to: (): string => "",
});

/** The file's indentation on each line of a place, if the place is whole lines. */
function indentationsAt(text: string, { start, end }: Candidate): string[] | undefined {
  const first = indentationBefore(text, start);
  if (first === undefined || trailingSpaceAfter(text, end) === undefined) return undefined;
  return splitLines(first + text.slice(start, end)).map(indentationOf);
}

function* candidates(text: string, edit: Edit, stricter: Finder): Generator<Candidate> {
  const oldLines = splitLines(edit.oldText);
  if (oldLines.filter((line) => !isBlank(line)).length < 2) return;
  const body = oldLines
    .map((line) => withIndentation(line, ""))
    .join("")
    .trim();
  const firstVisible = oldLines.findIndex((line) => !isBlank(line));
  const leadingBlanks = oldLines.slice(0, firstVisible);
  const probe = { oldText: body, newText: body };
  // A fold finds nothing in a text that it does not change, so a text with no indentation is
  // searched directly.
  const places = INDENTATION.test(text)
    ? unindented.find(text, probe, stricter)
    : stricter(text, probe);

  const readings = new Map<string, string[]>();
  for (const place of places) {
    if (readings.size >= MAX_READINGS) break;
    const found = indentationsAt(text, place);
    if (found?.length !== splitLines(body).length) continue;
    readings.set(found.join("\n"), [...leadingBlanks, ...found]);
  }
  for (const inFile of readings.values()) {
    const fileLines = oldLines.map((line, index) => withIndentation(line, inFile[index] ?? ""));
    if (!nestAlike(oldLines, fileLines)) continue;
    const oldText = fileLines.join("");
    // The stricter strategies have proposed such a place by themselves.
    if (oldText === edit.oldText) continue;
    const newText = atFileDepths(oldLines, splitLines(edit.newText), inFile);
    for (const found of stricter(text, { ...edit, oldText, newText: newText ?? oldText })) {
      yield newText === undefined ? { ...found, replacement: (): Refusal => UNCLEAR_DEPTH } : found;
    }
  }
}

/** Whole lines match but for their indentation, which differs by another amount on each. */
export const unevenIndent: Strategy = {
  name: "uneven-indent",
  loose: /^[ \t]+/m,
  find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate> {
    return amongShortLines(text, edit, (lines) => candidates(lines, edit, stricter));
  },
};
