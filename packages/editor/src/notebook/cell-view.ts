// A notebook's cells as one text, which is edited as any other is.
//
// In that text each heading is one character of the last private use plane. So no oldText can match
// a part of a heading, or run from one cell into the next without naming it.

import type { Splice } from "@spanedit/core";
import {
  applySplices,
  clip,
  countWhile,
  nextLineStart,
  visibleLines,
} from "@spanedit/core/internal";
import type { Structure } from "@spanedit/spans";
import { type Doubt, embedded, Fallback } from "@spanedit/spans/internal";
import { CELL_TYPES, type Cell, type CellType, cellText, type Notebook } from "./notebook.js";

const FIRST_MARK = 0x10_0000;
const MAX_CELLS = 20_000;
const MARK = /[\u{100000}-\u{10fffd}]/gu;
const MARK_LINE = /(?:(?<=^|\n)[ \t]*)?([\u{100000}-\u{10fffd}])[ \t]*(?:\r?\n)?/u;
const HEADING = /^[ \t]*(\[(?:cell [\w.-]+|new cell): (code|markdown|raw)\])[ \t]*(?=\r?$)/gm;

/** A line that was meant as a heading, such as "[New Cell: python]". */
const NEAR_HEADING =
  /^[ \t#]*\[ ?(?:(?:new|add)[ _-]?(?:\w+ )?cell\b[^\]\n]*|cell(?: [\w.-]+)? ?: ?\w+ ?)\](?!\().*/gim;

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

/** The stretches of source between the headings in `text`. */
export function withoutMarks(text: string): string[] {
  return text.split(MARK).map((part) => part.replace(/^\n/, ""));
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

/** `position` is that of an existing cell, or -1 for a new one. */
function markOf(position: number, type: CellType): string {
  return markAt((position + 1) * CELL_TYPES.length + CELL_TYPES.indexOf(type));
}

function headingAs({ heading }: Cell, type: CellType): string {
  return heading.replace(/\w+\]$/, `${type}]`);
}

/** A cell that is gone, and a new one with its source and another type, are one cell. */
function withRetyped(edited: readonly EditedCell[], cells: readonly Cell[]): EditedCell[] {
  const kept = new Set(edited.map(({ original }) => original));
  const gone = new Map(cells.filter((cell) => !kept.has(cell)).map((cell) => [cell.source, cell]));
  return edited.map((cell) => {
    const original = cell.original ? undefined : gone.get(cell.source);
    if (!original || original.data.cell_type === cell.type) return cell;
    gone.delete(cell.source);
    return { ...cell, original };
  });
}

/** Each cell has a mark for each type, so that it keeps its identity if its type is changed. */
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
      cells.flatMap((cell, index) =>
        CELL_TYPES.map((type) => [headingAs(cell, type), markOf(index, type)] as const),
      ),
    );
    this.text = cells
      .map(({ data, source }, index) => cellText(markOf(index, data.cell_type), source))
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
      (_line, heading: string, type: CellType) => this.#marks.get(heading) ?? markOf(-1, type),
    );
  }

  /** Replaces marks by headings in a text to show. */
  shown(text: string): string {
    return text.replace(MARK, (mark) => {
      const { original, type } = this.#cellOf(mark);
      return original ? headingAs(original, type) : `[new cell: ${type}]`;
    });
  }

  /** A cell that stays where it was keeps its id and outputs, even if its copy comes first. */
  cellsAfter(splices: readonly Splice[]): EditedCell[] {
    const removed = splices.flatMap(
      ({ start, end }) => this.text.slice(start, end).match(MARK) ?? [],
    );
    const lifted = new Set(removed.map((mark) => this.#cellOf(mark).original));
    const asWritten = (mark: string): string => {
      const { original, type } = this.#cellOf(mark);
      return lifted.has(original) ? mark : markOf(-1, type);
    };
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
    return withRetyped(cells, this.notebook.cells);
  }

  /** `written` has marks for its true headings. */
  headingDoubts(written: string): Doubt[] {
    const line = written.match(NEAR_HEADING)?.find((one) => !this.text.includes(one));
    if (line === undefined) return [];
    const message = `«${clip(line.trim(), 80)}» would become a line of source. A heading is a line of its own, and exactly [new cell: code], [new cell: markdown] or [new cell: raw].`;
    return [{ code: "EDIT_MARKER", message }];
  }

  /** Doubts a change after which old lines belong to another cell, unless it plainly splits or joins cells. */
  splitDoubts(splices: readonly Splice[]): Doubt[] {
    const message = splices.map((splice) => this.#takeoverBy(splice)).find(Boolean);
    return message === undefined ? [] : [{ code: "SPLIT_CELL", message }];
  }

  #takeoverBy({ start, end, text }: Splice): string | undefined {
    const removed = this.text.slice(start, end);
    const [oldMark, newMark] = [removed, text].map((one) => one.match(MARK)?.at(-1));
    const mark = newMark ?? oldMark;
    if (mark === undefined || (oldMark && newMark)) return undefined;
    const host = this.text.slice(0, start).match(MARK)?.at(-1) ?? markOf(-1, "code");
    const isSameType = this.#cellOf(host).type === this.#cellOf(mark).type;
    const trimmedLines = (some: string): string[] => visibleLines(some).map((line) => line.trim());
    const [below] = trimmedLines(this.text.slice(end).split(MARK, 1)[0] ?? "");
    if (oldMark) {
      if (isSameType || below === undefined) return undefined;
      return `Without its heading, «${clip(below, 80)}» would join ${this.shown(host)}. To delete a whole cell, name its heading with block.`;
    }
    const oldLines = new Set(trimmedLines(removed));
    const source = trimmedLines(text.slice(text.lastIndexOf(mark) + mark.length));
    const retyped = source.findLast((line) => oldLines.has(line));
    // A cell that is split on purpose has no new source, or goes on with retyped lines of its own type.
    const isSplit =
      source.every((line) => oldLines.has(line)) || (retyped !== undefined && isSameType);
    const swallowed = retyped ?? below;
    if (isSplit || swallowed === undefined) return undefined;
    return `The new cell would take over «${clip(swallowed, 80)}» from ${this.shown(host)}. To put it before or after that whole cell, name that heading as its place.`;
  }

  #cellOf(mark: string): Omit<EditedCell, "source"> {
    const index = (mark.codePointAt(0) ?? 0) - FIRST_MARK;
    const original = this.notebook.cells[Math.floor(index / CELL_TYPES.length) - 1];
    return { original, type: CELL_TYPES[index % CELL_TYPES.length] ?? "code" };
  }
}
