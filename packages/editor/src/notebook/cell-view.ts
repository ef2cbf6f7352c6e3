// A notebook's cells as one text, which is edited as any other is.
//
// In that text each heading is one character of the last private use plane. So no oldText can match
// a part of a heading, or run from one cell into the next without naming it.

import type { Splice } from "@spanedit/core";
import { applySplices, countWhile, nextLineStart } from "@spanedit/core/internal";
import type { Structure } from "@spanedit/spans";
import { embedded, Fallback } from "@spanedit/spans/internal";
import { CELL_TYPES, type Cell, type CellType, cellText, type Notebook } from "./notebook.js";

const FIRST_MARK = 0x10_0000;
const MAX_CELLS = 60_000;
const MARK = /[\u{100000}-\u{10fffd}]/gu;
const MARK_LINE = /(?:(?<=^|\n)[ \t]*)?([\u{100000}-\u{10fffd}])[ \t]*(?:\r?\n)?/u;
const HEADING = /^[ \t]*(\[(?:cell [\w.-]+|new cell): (code|markdown|raw)\])[ \t]*(?=\r?$)/gm;

/** A cell as an edit leaves it. */
export interface EditedCell {
  /** Undefined for a new cell. */
  readonly original: Cell | undefined;
  readonly type: CellType;
  readonly source: string;
}

export function hasMark(text: string): boolean {
  return text.search(MARK) !== -1;
}

/** In the text of a notebook's cells, each cell is a block, and no block reaches out of its cell. */
export const CELLS: Structure = {
  read(text) {
    const starts = [...text.matchAll(MARK)].map(({ index }) => index);
    return {
      blocksAt(offset) {
        const index = countWhile(starts, (start) => start <= offset);
        const [start, end = text.length] = [starts[index - 1], starts[index]];
        if (start === undefined) return undefined;
        const name = { start, end: start + markAt(0).length };
        const source = { start: nextLineStart(text, start), end };
        const inner = embedded(new Fallback(text.slice(source.start, end)), source.start);
        return [
          ...(offset < source.start ? [] : (inner.blocksAt(offset) ?? [])),
          { start, end, name, bodyStart: name.end },
        ];
      },
    };
  },
};

export function startsWithHeading(text: string): boolean {
  return text.trimStart().search(HEADING) === 0;
}

function markAt(index: number): string {
  return String.fromCodePoint(FIRST_MARK + index);
}

/** The first marks stand for a new cell of each type, and the others for the existing cells. */
export class CellView {
  readonly notebook: Notebook;
  readonly text: string;
  readonly #marks: ReadonlyMap<string, string>;

  /**
   * Returns undefined if there are more cells than marks, or if a cell's source contains a mark.
   */
  static of(notebook: Notebook): CellView | undefined {
    const { cells } = notebook;
    return cells.length > MAX_CELLS || cells.some(({ source }) => hasMark(source))
      ? undefined
      : new CellView(notebook);
  }

  private constructor(notebook: Notebook) {
    const { cells } = notebook;
    this.notebook = notebook;
    this.#marks = new Map(
      cells.map(({ heading }, index) => [heading, markAt(CELL_TYPES.length + index)]),
    );
    this.text = cells
      .map(({ source }, index) => cellText(markAt(CELL_TYPES.length + index), source))
      .join("");
  }

  /**
   * Replaces headings by marks in a text to search for. An unknown heading is left as it is, and so
   * is not found.
   */
  sought(text: string): string {
    return text.replace(HEADING, (line, heading: string) => this.#marks.get(heading) ?? line);
  }

  /** Replaces headings by marks in a text to write. An unknown heading starts a new cell. */
  written(text: string): string {
    return text.replace(
      HEADING,
      (_line, heading: string, type: CellType) =>
        this.#marks.get(heading) ?? markAt(CELL_TYPES.indexOf(type)),
    );
  }

  /** Replaces marks by headings in a text to show. */
  shown(text: string): string {
    return text.replace(MARK, (mark) => {
      const { original, type } = this.#cellOf(mark);
      return original?.heading ?? `[new cell: ${type}]`;
    });
  }

  /** A cell that stays where it was keeps its id and outputs, even if its copy comes first. */
  cellsAfter(splices: readonly Splice[]): EditedCell[] {
    const removed = splices.map(({ start, end }) => this.text.slice(start, end)).join("");
    const asWritten = (mark: string): string =>
      removed.includes(mark) ? mark : markAt(CELL_TYPES.indexOf(this.#cellOf(mark).type));
    const written = splices.map((one) => ({ ...one, text: one.text.replace(MARK, asWritten) }));
    return this.cellsIn(applySplices(this.text, written));
  }

  cellsIn(text: string): EditedCell[] {
    const [loose = "", ...parts] = text.split(MARK_LINE);
    if (loose.trim() !== "") parts.unshift(markAt(0), loose);
    const cells: EditedCell[] = [];
    const seen = new Set<Cell | undefined>();
    for (let index = 0; index < parts.length; index += 2) {
      const { original, type } = this.#cellOf(parts[index] ?? "");
      const source = (parts[index + 1] ?? "").replace(/\n$/, "");
      // A copy is a new cell, since no two may share an id.
      cells.push({ original: seen.has(original) ? undefined : original, type, source });
      seen.add(original);
    }
    return cells;
  }

  #cellOf(mark: string): Omit<EditedCell, "source"> {
    const index = (mark.codePointAt(0) ?? 0) - FIRST_MARK;
    const original = this.notebook.cells[index - CELL_TYPES.length];
    return { original, type: original?.data.cell_type ?? CELL_TYPES[index] ?? "code" };
  }
}
