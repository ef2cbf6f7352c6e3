const globalPatterns = new WeakMap<RegExp, RegExp>();

/** `pattern` with the global flag and without the sticky one, compiled once. */
export function everyMatchOf(pattern: RegExp): RegExp {
  const global =
    globalPatterns.get(pattern) ??
    new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
  globalPatterns.set(pattern, global);
  return global;
}
