import { splitLines } from "@spanedit/core";
import { countWhile, withoutEnding } from "@spanedit/core/internal";
import type { Position } from "vscode-languageserver-protocol";

function unitsIn(text: string, encoding: string): number {
  if (encoding === "utf-8") return Buffer.byteLength(text);
  return encoding === "utf-32" ? [...text].length : text.length;
}

/** Converts between a text's UTF-16 offsets and a server's positions. */
export class Positions {
  readonly #lines: string[];
  readonly #starts: number[] = [0];
  readonly #encoding: string;

  constructor(text: string, encoding = "utf-16") {
    this.#lines = splitLines(text);
    this.#encoding = encoding;
    let offset = 0;
    for (const line of this.#lines) {
      offset += line.length;
      if (withoutEnding(line) !== line) this.#starts.push(offset);
    }
  }

  positionAt(offset: number): Position {
    const line = Math.max(0, countWhile(this.#starts, (start) => start <= offset) - 1);
    const head = this.lineText(line).slice(0, offset - (this.#starts[line] ?? 0));
    return { line, character: unitsIn(head, this.#encoding) };
  }

  /** The position's distance from its line's start, in UTF-16 units. It stops at the line's end. */
  columnAt({ line, character }: Position): number {
    let column = 0;
    let units = 0;
    for (const codePoint of this.lineText(line)) {
      if (units >= character) break;
      units += unitsIn(codePoint, this.#encoding);
      column += codePoint.length;
    }
    return column;
  }

  offsetAt(position: Position): number {
    return (this.#starts[position.line] ?? this.#starts.at(-1) ?? 0) + this.columnAt(position);
  }

  lineText(line: number): string {
    return withoutEnding(this.#lines[line] ?? "");
  }
}
