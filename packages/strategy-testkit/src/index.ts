import { createStack, explain, type Stack, type Strategy } from "@spanedit/core";
import { exact } from "@spanedit/strategies-exact";
import fc from "fast-check";
import { type Case, casesFrom, type Example } from "./cases.js";
import { LAWS, ownSuccess } from "./laws.js";

export type { Example };

export interface CheckOptions {
  /** The strategies that it will stand below. Default: exact alone. */
  readonly stricter?: Stack | undefined;
  /** Cases that need this strategy. They are set among generated lines, beside generated cases. */
  readonly examples?: readonly Example[] | undefined;
  /** Default: 1. */
  readonly seed?: number | undefined;
  /** Cases for each law. Default: 1,000. */
  readonly runs?: number | undefined;
}

export interface CheckReport {
  readonly runs: number;
  /** In how many of the cases it was this strategy that placed the edit. */
  readonly placed: number;
}

type Sampling = Pick<fc.Parameters, "seed" | "numRuns" | "endOnFailure">;

function checkLaws(
  stack: Stack,
  cases: fc.Arbitrary<Case>,
  parameters: Sampling,
): string | undefined {
  for (const [name, law] of Object.entries(LAWS)) {
    let problem = "";
    const holds = fc.property(cases, (testCase) => {
      const found = law(testCase, stack);
      problem = found ?? problem;
      return found === undefined;
    });
    const [shrunk] = fc.check(holds, parameters).counterexample ?? [];
    if (!shrunk) continue;
    const fields = (["text", "oldText", "newText"] as const).map(
      (field) => `  ${field}: ${JSON.stringify(shrunk[field])}`,
    );
    return [`breaks the law "${name}" (seed ${parameters.seed}). ${problem}`, ...fields].join("\n");
  }
  return undefined;
}

/** An example that does not reach the strategy would pass every law, and show nothing. */
function checkExamples(stack: Stack, examples: readonly Example[]): string | undefined {
  for (const [index, { text, oldText }] of examples.entries()) {
    const explanation = explain(text, { oldText }, { stack });
    const decision = explanation.ok ? explanation.strategies.at(-1)?.decision : "no-match";
    const example = `example ${index + 1}, ${JSON.stringify(oldText)}`;
    if (decision === "no-match") return `does not find ${example}.`;
    if (decision === "not-reached") return `is not needed for ${example}: a stricter one finds it.`;
  }
  return undefined;
}

/**
 * Checks a strategy's laws on generated text. Throws an Error that names the broken law and shows
 * a shrunk case, so it needs no particular test runner.
 */
export function checkStrategy(strategy: Strategy, options: CheckOptions = {}): CheckReport {
  const { examples = [], seed = 1, runs = 1_000 } = options;
  const stricter = options.stricter?.strategies ?? (strategy?.name === exact.name ? [] : [exact]);
  const stack = createStack(...stricter, strategy);
  const cases = casesFrom(examples);
  const parameters: Sampling = { seed, numRuns: runs, endOnFailure: false };
  const problem = checkLaws(stack, cases, parameters) ?? checkExamples(stack, examples);
  if (problem) throw new Error(`"${strategy.name}" ${problem}`);

  const placed = fc.sample(cases, parameters).filter((testCase) => ownSuccess(testCase, stack));
  if (placed.length === 0) {
    throw new Error(
      `"${strategy.name}" placed none of ${runs} edits, so nothing was checked. ` +
        "Pass `examples` that it matches and the stricter strategies do not.",
    );
  }
  return { runs, placed: placed.length };
}
