import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createStack, type Stack, type Strategy } from "@spanedit/core";
import { messageOf, stackProblem } from "@spanedit/core/internal";
import { usageError } from "./arguments.js";
import type { Host } from "./host.js";

/** Imports a module whose default export, or `stack` export, is a stack. Its `examples` are not checked. */
export async function loadConfig(file: string): Promise<{ stack: Stack; examples: unknown }> {
  const config: { default?: Stack; stack?: Stack; examples?: unknown } = await import(
    pathToFileURL(resolve(file)).href
  ).catch((thrown: unknown) =>
    usageError(`The config ${file} failed to load: ${messageOf(thrown)}`),
  );
  const stack = config.stack ?? config.default;
  const problem = stack ? stackProblem(stack) : "it exports no stack";
  if (stack && !problem) return { stack, examples: config.examples };
  return usageError(`The config ${file} must \`export default createStack(…)\`, but ${problem}.`);
}

/** A config is code, so one is only ever loaded when it is named. */
export async function chooseStack(
  stacks: Host["stacks"],
  name: string | undefined,
  config: string | undefined,
): Promise<Stack> {
  const own = config === undefined ? undefined : (await loadConfig(config)).stack;
  if (name === undefined) return own ?? stacks.default;
  const presets = new Map(Object.entries(stacks));
  if (own && presets.has(name)) {
    usageError(`--stack ${name} would ignore --config. Give one of them.`);
  }

  const known = new Map([...presets].map(([preset, { strategies }]) => [preset, strategies]));
  for (const strategy of [...stacks.tolerant.strategies, ...(own?.strategies ?? [])]) {
    known.set(strategy.name, [strategy]);
  }
  const choices = [...known.keys()].join(", ");
  const named = (part: string): readonly Strategy[] =>
    known.get(part.trim()) ??
    usageError(`--stack knows no "${part}". Use one or more of: ${choices}.`);
  const strategies = name.split(",").flatMap(named);
  const problem = stackProblem({ strategies });
  return problem ? usageError(`--stack: ${problem}.`) : createStack(...strategies);
}
