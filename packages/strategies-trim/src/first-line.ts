import { indentationOf, type Refusal, say } from "@spanedit/core";
import { indentationIn, nonBlankLines, type Padded } from "./padding.js";

const UNKNOWN_DEPTH: Refusal = {
  code: "UNSAFE_REPLACEMENT",
  ...say`The first line of {oldText} is indented differently from the file, so the depth of the
    new lines is in doubt. Send both texts with the file's own indentation.`,
};

/** Given the file's indentation before oldText's first line, says how to indent newText's. */
type Indenter = (inFile: string) => string | Refusal | undefined;

function differsOnlyInAmount(one: string, other: string): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return longer.startsWith(shorter) || longer.endsWith(shorter);
}

/**
 * The indenter returns undefined for no match, which leaves a block at another depth to the indent
 * strategy.
 */
export function firstLineIndenter(before: Padded, after: Padded): Indenter {
  const inOldText = indentationIn(before.leading);
  const inNewText = indentationIn(after.leading);
  const [oldFirst, ...oldRest] = nonBlankLines(before);
  const [newFirst, newSecond] = nonBlankLines(after);
  const [oldSecond] = oldRest;
  // The later lines matched as they stand, so one of them that moves to the top is at its depth.
  const startsWithLaterLine = newFirst !== oldFirst && oldRest.includes(newFirst ?? "");

  return (inFile) => {
    if (inFile === inOldText || newFirst === undefined) return inNewText;
    const keepsItsDepth = inNewText === inOldText || inNewText === inFile;
    if (oldSecond === undefined) {
      return newSecond === undefined && keepsItsDepth ? inFile : undefined;
    }
    if (!differsOnlyInAmount(inOldText, inFile)) return undefined;
    if (startsWithLaterLine || inNewText === inFile) return inNewText;
    const secondLineAgrees = indentationOf(newSecond ?? oldSecond) === indentationOf(oldSecond);
    return keepsItsDepth && secondLineAgrees ? inFile : UNKNOWN_DEPTH;
  };
}
