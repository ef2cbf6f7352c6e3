import type { Measurement } from "../case.js";

export interface Table {
  readonly title: string;
  /** The first row is the heading. */
  readonly rows: readonly (readonly string[])[];
}

export function rounded(value: number): string {
  return value >= 100 || Number.isInteger(value)
    ? String(Math.round(value))
    : value.toPrecision(value >= 10 ? 3 : 2);
}

export function targetTable(measurements: readonly Measurement[]): Table {
  const rows = measurements.flatMap(({ id, unit, target, value, milliseconds }) => {
    if (target === undefined) return [];
    return [
      [
        id,
        `${rounded(value)} ${unit}`,
        String(target),
        value <= target ? "met" : "missed",
        rounded(milliseconds),
      ],
    ];
  });
  return { title: "Targets", rows: [["work", "measured", "target", "", "ms"], ...rows] };
}

export function characterTable(measurements: readonly Measurement[]): Table {
  const rows = measurements.flatMap(({ id, value, characters }) => {
    if (!characters) return [];
    const task = id.split("/")[1] ?? "all six";
    return [[task, String(characters.sent), String(characters.retyped), `${rounded(value)}%`]];
  });
  return { title: "Characters sent", rows: [["task", "sent", "retyping", "share"], ...rows] };
}

/** A row for each text, and a column for each fixture. */
export function searchTable(measurements: readonly Measurement[]): Table {
  const cells = measurements.flatMap(({ id, value }) => {
    const [group, text = "", ...name] = id.split("/");
    return group === "search" ? { text, fixture: name.join("/"), value } : [];
  });
  const fixtures = [...new Set(cells.map((cell) => cell.fixture))];
  const rows = [...new Set(cells.map((cell) => cell.text))].map((text) => {
    const values = fixtures.map((fixture) =>
      cells.find((cell) => cell.text === text && cell.fixture === fixture),
    );
    return [text, ...values.map((cell) => (cell ? rounded(cell.value) : "-"))];
  });
  return { title: "Span search, in scans", rows: [["text", ...fixtures], ...rows] };
}

/** Markdown with its columns lined up, so that it reads in a terminal too. */
export function renderTable({ title, rows }: Table): string {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) =>
    Math.max(3, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const render = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.replaceAll("|", "\\|").padEnd(widths[column] ?? 0)).join(" | ")} |`;
  const rule = render(widths.map((width) => "-".repeat(width)));
  return [`### ${title}`, "", render(heading), rule, ...body.map(render), ""].join("\n");
}
