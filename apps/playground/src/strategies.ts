import type { Stack, Strategy } from "@spanedit/core";
// From the source, because the entry point of that package also loads Node's file system.
import { defaultStack, strictStack, tolerantStack } from "../../../packages/spanedit/src/stacks.js";

export type Preset = "strict" | "default" | "tolerant";

export const PRESETS: Readonly<Record<Preset, Stack>> = {
  strict: strictStack,
  default: defaultStack,
  tolerant: tolerantStack,
};

export function codeFor(strategies: readonly Strategy[]): string {
  const names = strategies.map(({ name }) =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  );
  return `import { ${["createStack", ...names].join(", ")} } from "spanedit";\n\nexport default createStack(${names.join(", ")});\n`;
}
