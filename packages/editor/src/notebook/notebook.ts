// Reads a Jupyter notebook of nbformat 4 into its cells.

import type { Range } from "@spanedit/core";
import { withoutByteOrderMark } from "@spanedit/core/internal";
import { fingerprintOf } from "../text/fingerprint.js";
import { membersAt } from "./json-layout.js";

export const CELL_TYPES = ["code", "markdown", "raw"] as const;

export type CellType = (typeof CELL_TYPES)[number];

/** A cell as its JSON has it. */
export interface CellData {
  readonly cell_type: CellType;
  readonly source: string | readonly string[];
  readonly id?: unknown;
  readonly metadata?: { readonly id?: unknown };
  readonly outputs?: unknown;
  readonly attachments?: unknown;
}

export interface Cell {
  readonly data: CellData;
  readonly source: string;
  /**
   * Such as "[cell 3f2a: code]". Unlike a position, it cannot come to name another cell after an
   * edit.
   */
  readonly heading: string;
  readonly range: Range;
  readonly sourceRange: Range;
  readonly outputsRange: Range | undefined;
}

export interface Notebook {
  readonly json: string;
  /** The notebook's other top-level fields. */
  readonly rest: { readonly nbformat_minor?: unknown };
  readonly cells: readonly Cell[];
  readonly cellsRange: Range;
}

export function isNotebookPath(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

function isCell(cell: Partial<CellData> | null): boolean {
  const pieces: unknown[] = [cell?.source].flat();
  return (
    CELL_TYPES.some((type) => type === cell?.cell_type) &&
    pieces.every((piece) => typeof piece === "string")
  );
}

/** Parses JSON as Python writes it, with NaN and Infinity. Undefined if it is not that either. */
export function parsePythonJson(json: string): unknown {
  const parse = (text: () => string): unknown => {
    try {
      return JSON.parse(text());
    } catch {
      return undefined;
    }
  };
  const body = withoutByteOrderMark(json);
  const asNumber = (token: string): string => (token.startsWith('"') ? token : "0");
  return (
    parse(() => body) ??
    parse(() => body.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|Infinity/g, asNumber))
  );
}

function parseNotebookJson(
  json: string,
): { cells: CellData[]; nbformat_minor?: unknown } | undefined {
  const value = Object(parsePythonJson(json));
  return Array.isArray(value.cells) && value.cells.every(isCell) ? value : undefined;
}

/** Notebooks before nbformat 4.5 have no ids, so there a cell is named after its source. */
function nameOf({ id, metadata, source }: CellData): string {
  const own = [id, metadata?.id].find(
    (one) => typeof one === "string" && /^[\w-]{1,64}$/.test(one),
  );
  return String(own ?? fingerprintOf([source].flat().join("")));
}

/**
 * Cells that share a name are told apart as "2of3", which names no cell once one of them is gone.
 */
function withDistinctNames(names: readonly string[]): string[] {
  const totals = new Map<string, number>();
  const ranks = names.map((name) => {
    const rank = (totals.get(name) ?? 0) + 1;
    totals.set(name, rank);
    return rank;
  });
  return names.map((name, index) =>
    totals.get(name) === 1 ? name : `${name}.${ranks[index]}of${totals.get(name)}`,
  );
}

/** Returns undefined if the text is not a notebook. */
export function notebookFrom(json: string): Notebook | undefined {
  const value = parseNotebookJson(json);
  if (!value) return undefined;
  const { cells: allData, ...rest } = value;
  const cellsRange = membersAt(json, json.indexOf("{")).findLast(({ key }) => key === "cells");
  if (!cellsRange) return undefined;
  const names = withDistinctNames(allData.map(nameOf));
  const cells = membersAt(json, cellsRange.start).flatMap((range, index): Cell[] => {
    const data = allData[index];
    const fields = new Map(membersAt(json, range.start).map((field) => [field.key, field]));
    const sourceRange = fields.get("source");
    if (!data || !sourceRange) return [];
    const source = [data.source].flat().join("");
    const heading = `[cell ${names[index]}: ${data.cell_type}]`;
    return [{ data, source, heading, range, sourceRange, outputsRange: fields.get("outputs") }];
  });
  return { json, rest, cells, cellsRange };
}

/** One cell under its heading, as whole lines. */
export function cellText(heading: string, source: string): string {
  return `${heading}\n${source}\n`;
}

/** What a model is shown, and what line numbers count. */
export function textOfCells({ cells }: Notebook): string {
  return cells.map(({ heading, source }) => cellText(heading, source)).join("");
}
