/** Shortens `text` to `length` units without cutting a character in two. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Never throws, although a callback can throw a value that has no text, such as a bare object. */
export function messageOf(thrown: unknown): string {
  try {
    return String(thrown instanceof Error ? thrown.message : thrown);
  } catch {
    return "a value that cannot be shown";
  }
}

export function codePointOf(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
}

/** Such as "line 3" or "lines 3, 7". Each is named once. */
export function namedLines(lines: readonly number[]): string {
  const distinct = [...new Set(lines)];
  return `${distinct.length === 1 ? "line" : "lines"} ${distinct.join(", ")}`;
}
