import type { Strategy } from "@spanedit/core";
import { eol } from "@spanedit/strategies-eol";
import { exact } from "@spanedit/strategies-exact";
import { indent } from "@spanedit/strategies-indent";
import { quoteNormalize } from "@spanedit/strategies-quote-normalize";
import {
  blankLines,
  escapes,
  lineNumbers,
  lookalikes,
  tabs,
  trailingSpace,
  unicode,
} from "@spanedit/strategies-tolerant";
import { trim } from "@spanedit/strategies-trim";

const STRICT = [exact, eol];
const DEFAULT = [...STRICT, trim, indent, quoteNormalize];
const TOLERANT = [
  ...DEFAULT,
  lookalikes,
  unicode,
  trailingSpace,
  tabs,
  blankLines,
  lineNumbers,
  escapes,
];

export type Preset = "strict" | "default" | "tolerant";

export const PRESETS: Readonly<Record<Preset, readonly Strategy[]>> = {
  strict: STRICT,
  default: DEFAULT,
  tolerant: TOLERANT,
};

export function codeFor(strategies: readonly Strategy[]): string {
  const names = strategies.map(({ name }) =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  );
  return `import { ${["createStack", ...names].join(", ")} } from "spanedit";\n\nexport default createStack(${names.join(", ")});\n`;
}
