export type Call = (...args: unknown[]) => unknown;

/** Wraps the chosen functions of one of Node's modules, and returns the function that puts them back. */
export function replaceCalls(
  module: object,
  isChosen: (name: string) => boolean,
  wrap: (call: Call) => Call,
): () => void {
  const calls = Object.entries(module).filter(
    ([name, call]) => isChosen(name) && typeof call === "function",
  );
  for (const [name, call] of calls) Reflect.set(module, name, Object.assign(wrap(call), call));
  return () => Object.assign(module, Object.fromEntries(calls));
}
