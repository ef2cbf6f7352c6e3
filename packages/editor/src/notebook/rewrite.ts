// Writes edited cells into a notebook's JSON, in its own layout, and leaves every other byte.

import type { Range } from "@spanedit/core";
import { lineStartAt, throwRefusal } from "@spanedit/core/internal";
import { fingerprintOf } from "../text/fingerprint.js";
import type { EditedCell } from "./cell-view.js";
import { membersAt } from "./json-layout.js";
import type { Cell, CellType, Notebook } from "./notebook.js";

/** Matches the JSON escape of one character, which may be a surrogate pair. */
const ESCAPE = /\\ud[89ab]..\\ud[c-f]..|\\u....|\\./gi;

/** A notebook's line ending and unit of indentation. Both are "" if it is all on one line. */
interface Layout {
  readonly ending: string;
  readonly step: string;
}

function layoutOf(json: string): Layout {
  const [, ending = "", step = ""] = /^\ufeff?\s*\{(\r?\n)([ \t]*)/.exec(json) ?? [];
  return { ending, step };
}

/** A line break, and the indentation of the line that holds `offset`. */
function breakLike(json: string, offset: number, { ending }: Layout): string {
  if (ending === "") return "";
  return ending + (/^[ \t]*/.exec(json.slice(lineStartAt(json, offset), offset))?.[0] ?? "");
}

/** Writes the array at `range` with new items, keeping its spacing. */
function arrayWith(json: string, range: Range, items: readonly string[], layout: Layout): string {
  if (items.length === 0) return "[]";
  const members = membersAt(json, range.start);
  const outer = breakLike(json, range.start, layout);
  const [first, last] = [members[0], members.at(-1)];
  const opening = first ? json.slice(range.start, first.start) : `[${outer}${layout.step}`;
  const closing = last ? json.slice(last.end, range.end) : `${outer}]`;
  const gaps = members.slice(1).map(({ start }, index) => json.slice(members[index]?.end, start));
  const gapBefore = (index: number): string =>
    index === 0 ? "" : (gaps[index - 1] ?? gaps[0] ?? `,${opening.slice(1)}`);
  return opening + items.map((item, index) => gapBefore(index) + item).join("") + closing;
}

/**
 * Returns a function that writes a JSON string with the same escapes as `literals`, which may
 * escape "é", "<" or "/".
 */
function stringWriterLike(literals: readonly string[]): (text: string) => string {
  const escapes = new Map<string, string>();
  for (const literal of literals) {
    for (const [spelling] of literal.matchAll(ESCAPE)) {
      escapes.set(JSON.parse(`"${spelling}"`), spelling);
    }
  }
  const spellingOf = (character: string): string =>
    escapes.get(character) ?? JSON.stringify(character).slice(1, -1);
  return (text) => `"${Array.from(text, spellingOf).join("")}"`;
}

function linesOf(source: string): string[] {
  return source === "" ? [] : source.split(/(?<=\n)/);
}

function sourceJson(
  json: string,
  { data, sourceRange }: Cell,
  source: string,
  layout: Layout,
): string {
  const literalAt = ({ start, end }: Range): string => json.slice(start, end);
  if (typeof data.source === "string") return stringWriterLike([literalAt(sourceRange)])(source);
  const literals = membersAt(json, sourceRange.start).map(literalAt);
  const kept = new Map<string, string[]>();
  for (const literal of literals.toReversed()) {
    const line: string = JSON.parse(literal);
    const alike = kept.get(line) ?? [];
    alike.push(literal);
    kept.set(line, alike);
  }
  const literalOf = stringWriterLike(literals);
  const items = linesOf(source).map((line) => kept.get(line)?.pop() ?? literalOf(line));
  return arrayWith(json, sourceRange, items, layout);
}

/**
 * The id is derived from the source, so that a preview, a dry run and the edit itself agree on it.
 */
function newId(source: string, taken: Set<unknown>): string {
  let id = fingerprintOf(source);
  while (taken.has(id)) id = fingerprintOf(id);
  taken.add(id);
  return id;
}

/** The keys are in the order in which Jupyter writes them. */
function newCell({ type, source }: EditedCell, id: string | undefined): object {
  const isCode = type === "code";
  return {
    cell_type: type,
    execution_count: isCode ? null : undefined,
    id,
    metadata: {},
    outputs: isCode ? [] : undefined,
    source: linesOf(source),
  };
}

/** A cell of another type keeps all that this type can hold. Only a code cell has outputs. */
function retypedJson(
  cellJson: string,
  { heading, data }: Cell,
  type: CellType,
  cellBreak: string,
  { step }: Layout,
): string {
  const fields = new Map(
    membersAt(cellJson, 0).map(({ key = "", start, end }) => [key, cellJson.slice(start, end)]),
  );
  if (type === "code" && Object.keys(data.attachments ?? {}).length > 0) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      `${heading} has attachments, which a code cell cannot hold. Add a new cell for the code.`,
    );
  }
  for (const key of type === "code" ? ["attachments"] : ["execution_count", "outputs"])
    fields.delete(key);
  if (type === "code") fields.set("execution_count", "null").set("outputs", "[]");
  fields.set("cell_type", `"${type}"`);
  const space = step === "" ? "" : " ";
  const rows = [...fields.keys()]
    .sort()
    .map((key) => `${cellBreak}${step}${JSON.stringify(key)}:${space}${fields.get(key)}`);
  return `{${rows.join(",")}${cellBreak}}`;
}

export function jsonWithCells(
  { json, rest, cells, cellsRange }: Notebook,
  edited: readonly EditedCell[],
): string {
  const layout = layoutOf(json);
  const ids = new Set(cells.map(({ data }) => data.id));
  const cellBreak = breakLike(json, cellsRange.start, layout) + layout.step;
  const items = edited.map((cell) => {
    const { original, source } = cell;
    if (!original) {
      const id = Number(rest.nbformat_minor) >= 5 ? newId(source, ids) : undefined;
      return JSON.stringify(newCell(cell, id), null, layout.step).replaceAll("\n", cellBreak);
    }
    const { range, sourceRange } = original;
    const newSource =
      source === original.source
        ? json.slice(sourceRange.start, sourceRange.end)
        : sourceJson(json, original, source, layout);
    const cellJson =
      json.slice(range.start, sourceRange.start) +
      newSource +
      json.slice(sourceRange.end, range.end);
    return cell.type === original.data.cell_type
      ? cellJson
      : retypedJson(cellJson, original, cell.type, cellBreak, layout);
  });
  const staysEmpty = items.length === 0 && cells.length === 0;
  if (staysEmpty) return json;
  const newCells = arrayWith(json, cellsRange, items, layout);
  return json.slice(0, cellsRange.start) + newCells + json.slice(cellsRange.end);
}
