import { LINE_BREAK } from "../line-breaks.js";
import type { Mark, Position } from "./answer.js";

/** Offsets into a text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A text's lines, counted from 1 as the engine counts them. */
export class Lines {
  readonly text: string;
  readonly #starts: number[] = [0];
  readonly #ends: number[] = [];

  constructor(text: string) {
    this.text = text;
    for (const lineBreak of text.matchAll(LINE_BREAK)) {
      this.#ends.push(lineBreak.index);
      this.#starts.push(lineBreak.index + lineBreak[0].length);
    }
  }

  /** Without the last line's break, and cut to the lines that there are. */
  range(firstLine: number, lastLine: number = firstLine): Range {
    return {
      start: this.#starts[Math.max(firstLine, 1) - 1] ?? this.text.length,
      end: this.#ends[lastLine - 1] ?? this.text.length,
    };
  }

  /** "" for the last line, and for one that is not there. */
  endingOf(line: number): string {
    return this.text.slice(this.range(line).end, this.range(line + 1).start);
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  positionAt(offset: number): Position {
    let low = 1;
    let high = this.#starts.length;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.range(middle).start <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: offset - this.range(low).start };
  }

  markOf({ start, end }: Range): Mark {
    return { from: this.positionAt(start), to: this.positionAt(end) };
  }

  /** Where `part` stands, if it does so only once. */
  locate(part: string): Range | undefined {
    const start = this.text.indexOf(part);
    if (start < 0 || this.text.includes(part, start + 1)) return undefined;
    return { start, end: start + part.length };
  }
}
