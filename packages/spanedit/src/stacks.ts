import { createStack, type Stack } from "@spanedit/core";
import { declareLocal } from "@spanedit/core/internal";
import { eol } from "@spanedit/strategies-eol";
import { exact } from "@spanedit/strategies-exact";
import { indent } from "@spanedit/strategies-indent";
import { quoteNormalize } from "@spanedit/strategies-quote-normalize";
import {
  blankLines,
  escapes,
  lineNumbers,
  lookalikes,
  spaceRuns,
  tabs,
  trailingSpace,
  unevenIndent,
  unicode,
} from "@spanedit/strategies-tolerant";
import { trim } from "@spanedit/strategies-trim";

/** Tolerates line endings and nothing else. */
export const strictStack: Stack = createStack(exact, eol);

/** Tolerates the common slips: line endings, padding, a shifted block, and curly quotes. */
export const defaultStack: Stack = createStack(exact, eol, trim, indent, quoteNormalize);

/** Tolerates every slip that spanedit can repair safely. Later releases may add to it. */
export const tolerantStack: Stack = createStack(
  ...defaultStack.strategies,
  lookalikes,
  unicode,
  trailingSpace,
  tabs,
  blankLines,
  spaceRuns,
  unevenIndent,
  lineNumbers,
  escapes,
);

declareLocal(tolerantStack.strategies);
