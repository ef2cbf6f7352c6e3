/** Lines without their endings. A final line break starts no further line. */
export function linesOf(text: string, lineBreak: RegExp | string = /\r?\n/): string[] {
  const lines = text.split(lineBreak);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

export function nextNonBlank(lines: readonly string[], from: number): number {
  let index = from;
  while (lines[index]?.trim() === "") index++;
  return index;
}
