// The one way into the rules on quotation marks and comments. The rest of the replay knows
// nothing of what the folded characters mean.

import type { Refusal } from "../../contract/refusal.js";
import type { FoldedMatch } from "../folded/folded-edit.js";
import type { Run } from "../folded/kept-runs.js";
import { checkUncommenting } from "./comment-guard.js";
import { keptPieces } from "./kept-pieces.js";
import { withQuotesPaired } from "./quote-pairs.js";
import { addedTextNormalizer } from "./slips.js";

export interface Typography {
  /** The runs that keep the file's spelling, with both marks of each pair of quotes. */
  readonly runs: readonly Run[];
  /** An added stretch of the replacement, without the slips that oldText shows. */
  addedText(start: number, end: number): string;
}

export function typographyOf(
  match: FoldedMatch,
  shared: Run[],
  replacement: string,
): Typography | Refusal {
  const kept = keptPieces(match, shared);
  return (
    checkUncommenting(match, kept, replacement) ?? {
      runs: withQuotesPaired(match, shared, kept, replacement),
      addedText: addedTextNormalizer(match, replacement),
    }
  );
}
