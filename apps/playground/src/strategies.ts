import {
  createStack,
  defaultStack,
  exact,
  type Stack,
  type Strategy,
  strictStack,
  tolerantStack,
} from "spanedit";

export type Preset = "strict" | "default" | "tolerant";

export const PRESET_NAMES: readonly Preset[] = ["strict", "default", "tolerant"];

function namesIn(stack: Stack): string[] {
  return stack.strategies.map(({ name }) => name);
}

export const PRESETS: Readonly<Record<Preset, readonly string[]>> = {
  strict: namesIn(strictStack),
  default: namesIn(defaultStack),
  tolerant: namesIn(tolerantStack),
};

/** The preset that has just these strategies, in this order. */
export function presetOf(names: readonly string[]): Preset | undefined {
  return PRESET_NAMES.find((preset) => PRESETS[preset].join() === names.join());
}

export function inUsualOrder(names: readonly string[]): string[] {
  return PRESETS.tolerant.filter((name) => names.includes(name));
}

function strategiesNamed(wanted: string): Strategy[] {
  return tolerantStack.strategies.filter(({ name }) => name === wanted);
}

/** A stack cannot be empty, so with no names it is exact alone. */
export function stackOf(names: readonly string[]): Stack {
  const strategies = names.flatMap(strategiesNamed);
  return strategies.length > 0 ? createStack(...strategies) : createStack(exact);
}
