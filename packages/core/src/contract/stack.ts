import { describeType, invalidField } from "./invalid-input.js";
import type { Refusal } from "./refusal.js";
import type { Strategy } from "./strategy.js";

/** Strategies in the order in which they are tried, strictest first. */
export interface Stack {
  readonly strategies: readonly Strategy[];
}

function strategyProblem(strategy: Strategy): string | undefined {
  if (Array.isArray(strategy)) return "is an array: spread it, as in createStack(...list)";
  if (typeof strategy !== "object" || strategy === null) {
    return `must be an object with a name and a find function, but it is ${describeType(strategy)}`;
  }
  if ("strategies" in strategy) return "is a stack: pass its members, as in ...stack.strategies";
  if (typeof strategy.name !== "string" || strategy.name.trim() === "") return "needs a name";
  if (typeof strategy.find !== "function") return `("${strategy.name}") needs a find function`;
  if (strategy.loose !== undefined && !(strategy.loose instanceof RegExp)) {
    return `("${strategy.name}") has a loose that is not a RegExp`;
  }
  return undefined;
}

/** Says why `stack` cannot be used, if it cannot. */
export function stackProblem(stack: Stack): string | undefined {
  if (!Array.isArray(stack?.strategies)) return "a stack must be made by createStack()";
  if (stack.strategies.length === 0) return "a stack needs at least one strategy, such as exact";
  const names = new Set<string>();
  for (const [index, strategy] of stack.strategies.entries()) {
    const problem = strategyProblem(strategy);
    if (problem) return `strategy ${index + 1} ${problem}`;
    if (names.has(strategy.name)) {
      return `two strategies are named "${strategy.name}", so a result could not say which matched`;
    }
    names.add(strategy.name);
  }
  return undefined;
}

/** Throws a TypeError for an empty stack, a repeated name or a malformed strategy. */
export function createStack(...strategies: Strategy[]): Stack {
  const stack: Stack = Object.freeze({ strategies: Object.freeze(strategies) });
  const problem = stackProblem(stack);
  if (problem) throw new TypeError(`createStack: ${problem}.`);
  return stack;
}

export function checkStack(stack: Stack): Refusal | undefined {
  const problem = stackProblem(stack);
  return problem === undefined ? undefined : invalidField("stack", `is not usable: ${problem}.`);
}
