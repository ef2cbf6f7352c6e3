/** The first place at which a text does not parse. */
export interface Fault {
  readonly offset: number;
  /** Where the faulty stretch ends, if the parser cannot narrow it down. */
  readonly end?: number;
  readonly reason?: string;
}

/**
 * Returns undefined for a text that parses. It throws a RangeError if the text is nested too deeply
 * or takes too long.
 */
export type Parse = (text: string) => Fault | undefined;

/** The ways in which a file at `path` may be meant, the strictest first. */
export type Dialects = (path: string) => readonly Parse[];

/** A parser's message without the " (line:column)" at its end. A finding names the line itself. */
export function withoutPosition(message: string): string {
  return message.replace(/\.? \(\d+:\d+\)$/, "");
}
