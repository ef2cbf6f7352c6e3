// What is particular to measuring a user's own stack: its examples, and which strategy is to blame.

import {
  applyEdit,
  type Candidate,
  createStack,
  type Edit,
  type Finder,
  type Stack,
  type Strategy,
} from "spanedit";
import type { Measurement } from "./case.js";
import type { Example, Fixture } from "./data-files.js";

/** An example has no new text, so the edit adds a letter to the first word, or else at the end. */
export function fixtureFrom({ text, oldText }: Example, stack: Stack): Fixture {
  const name = `example ${JSON.stringify(oldText)}`;
  const newTexts = [oldText.replace(/(?<![\\\w])[a-z]{2,}/i, "$&x"), `${oldText}x`];
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  let problem = "";
  for (const newText of newTexts) {
    const result = applyEdit(lines, { oldText, newText }, { stack });
    if (result.ok)
      return { name, text: lines, oldText, newText, want: result.text, isExample: true };
    problem = `${result.error.code}: ${result.error.message}`;
  }
  throw new Error(`The stack refuses the ${name}. ${problem}`);
}

/** Charges each moment to the strategy that is running, and not to the looser one that has asked it. */
class Stopwatch {
  readonly times: Map<string, number> = new Map();
  #running: string | undefined;
  #since = 0;

  during<Result>(name: string | undefined, work: () => Result): Result {
    const outer = this.#switchTo(name);
    try {
      return work();
    } finally {
      this.#switchTo(outer);
    }
  }

  *candidates(name: string | undefined, find: () => Iterable<Candidate>): Iterable<Candidate> {
    const found = this.during(name, () => find()[Symbol.iterator]());
    for (;;) {
      const next = this.during(name, () => found.next());
      if (next.done) return;
      const candidate = next.value;
      yield { ...candidate, replacement: () => this.during(name, () => candidate.replacement()) };
    }
  }

  #switchTo(name: string | undefined): string | undefined {
    const [outer, now] = [this.#running, performance.now()];
    if (outer !== undefined)
      this.times.set(outer, (this.times.get(outer) ?? 0) + now - this.#since);
    [this.#running, this.#since] = [name, now];
    return outer;
  }
}

/** Makes the edit once more, with a stopwatch on every strategy. */
export function slowestStrategy(text: string, edit: Edit, stack: Stack): string | undefined {
  const watch = new Stopwatch();
  const timed = (strategy: Strategy): Strategy => ({
    ...strategy,
    find(passage, sought, stricter) {
      const untimed: Finder = (...given) => watch.candidates(undefined, () => stricter(...given));
      return watch.candidates(strategy.name, () => strategy.find(passage, sought, untimed));
    },
  });
  applyEdit(text, edit, { stack: createStack(...stack.strategies.map(timed)) });
  const [slowest] = [...watch.times].sort(([, one], [, other]) => other - one);
  return slowest?.[0];
}

export function remarksOnUnreached(stack: Stack, measurements: readonly Measurement[]): string[] {
  const reached = new Set(measurements.map(({ placedBy }) => placedBy));
  return stack.strategies
    .filter(({ name }) => !reached.has(name))
    .map(
      ({ name }) =>
        `No case reached the strategy "${name}", so its speed is not checked. Export \`examples\` that need it from the stack's module.`,
    );
}
