// What nbformat's schema asks of a notebook, as far as an edit of its JSON can break it.

import { isBlank } from "@spanedit/core";
import { clip, describeType } from "@spanedit/core/internal";
import type { Doubt } from "@spanedit/spans/internal";
import { parsePythonJson } from "./notebook.js";

type Json = Readonly<Record<string, unknown>>;

/** For each key, its JSON types. A key that may be absent has "missing" among them. */
type Shape = Readonly<Record<string, readonly string[]>>;

const TEXT = ["a string", "an array"];
const OBJECT = ["an object"];
const NUMBER = ["a number"];
const COUNT = [...NUMBER, "null"];

const NOTEBOOK: Shape = {
  cells: ["an array"],
  metadata: OBJECT,
  nbformat: NUMBER,
  nbformat_minor: NUMBER,
};
const ANY_CELL: Shape = {
  cell_type: ["a string"],
  id: ["a string", "missing"],
  metadata: OBJECT,
  source: TEXT,
};
const TEXT_CELL: Shape = { ...ANY_CELL, attachments: [...OBJECT, "missing"] };
const CELL_SHAPES = new Map<unknown, Shape>([
  ["code", { ...ANY_CELL, execution_count: COUNT, outputs: ["an array"] }],
  ["markdown", TEXT_CELL],
  ["raw", TEXT_CELL],
]);
const DISPLAY: Shape = { output_type: ["a string"], data: OBJECT, metadata: OBJECT };
const OUTPUT_SHAPES = new Map<unknown, Shape>([
  ["stream", { output_type: ["a string"], name: ["a string"], text: TEXT }],
  ["display_data", DISPLAY],
  ["execute_result", { ...DISPLAY, execution_count: COUNT }],
  [
    "error",
    {
      output_type: ["a string"],
      ename: ["a string"],
      evalue: ["a string"],
      traceback: ["an array"],
    },
  ],
]);

function itemsOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.map(Object) : [];
}

function problemsOf(name: string, value: Json, shape: Shape | undefined): string[] {
  if (!shape) return [`${name} has no known type`];
  return [...new Set([...Object.keys(shape), ...Object.keys(value)])].flatMap((key) => {
    const types = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!types) return `${name} may not have "${clip(key, 40)}"`;
    const type = describeType(value[key]);
    return types.includes(type) ? [] : `"${key}" of ${name} is ${type}`;
  });
}

function problemsOfCell(cell: Json): string[] {
  const isText = [cell.source].flat().every((line) => typeof line === "string");
  return [
    ...problemsOf(
      `a ${clip(String(cell.cell_type), 40)} cell`,
      cell,
      CELL_SHAPES.get(cell.cell_type),
    ),
    ...(isText ? [] : ["a cell's source is not text"]),
    ...itemsOf(cell.outputs).flatMap((output) =>
      problemsOf("an output", output, OUTPUT_SHAPES.get(output.output_type)),
    ),
  ];
}

function problemsIn(json: string): string[] {
  const parsed = parsePythonJson(json);
  if (parsed === undefined) return ["it is not JSON"];
  const notebook: Json = Object(parsed);
  if (notebook.nbformat === 3 && Array.isArray(notebook.worksheets)) return [];
  const cells = itemsOf(notebook.cells);
  const ids = cells.flatMap(({ id }) => id ?? []);
  return [
    ...problemsOf("the notebook", notebook, NOTEBOOK),
    ...cells.flatMap(problemsOfCell),
    ...(new Set(ids).size < ids.length ? ["two cells share an id"] : []),
  ];
}

/** Real notebooks often bend the schema, so only what a change makes worse counts. */
export function validityDoubts(before: string, after: string): Doubt[] {
  const problems = isBlank(after) && isBlank(before) ? [] : problemsIn(after);
  const known = problems.length === 0 || isBlank(before) ? [] : problemsIn(before);
  const problem = known.includes("it is not JSON")
    ? undefined
    : problems.find((one) => !known.includes(one));
  if (problem === undefined) return [];
  const advice = before.includes('"worksheets"')
    ? 'This one is of nbformat 3, so edit it as JSON, with \\n and \\" in its strings.'
    : "Edit its cells as text, where a line such as [new cell: code] starts each new one.";
  const message = `The result would not be a valid notebook: ${problem}. ${advice}`;
  return [{ code: "INVALID_NOTEBOOK", message, losesText: !isBlank(before) }];
}
