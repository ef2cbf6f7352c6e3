export type Ending = "\n" | "\r\n" | "\r";

export const ENDING_NAMES: ReadonlyMap<Ending, string> = new Map([
  ["\n", "LF"],
  ["\r\n", "CRLF"],
  ["\r", "CR"],
]);

export const LINE_BREAK: RegExp = /\r\n|\r|\n/g;

export function endingsIn(text: string): Ending[] {
  return (text.match(LINE_BREAK) ?? []) as Ending[];
}

export function withEnding(text: string, ending: Ending): string {
  return text.replace(LINE_BREAK, ending);
}

/** Each line keeps its line break, so the lines add up to the text. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
}
