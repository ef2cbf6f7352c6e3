import type { ErrorCode, Refusal } from "@spanedit/core";
import type { ApplyResult, Diagnostics, EditReport, FileResult } from "@spanedit/editor";
import type { Outcome } from "./command.js";
import type { Colour, Printer } from "./terminal.js";

const SIGN_COLOURS: Readonly<Record<string, Colour>> = {
  "+": "green",
  "-": "red",
  "@": "cyan",
  "\\": "dim",
};
const VERBS = { edited: "edit", created: "create", deleted: "delete", moved: "move" } as const;
const MAX_LISTED_EDITS = 10;

export function exitCodeFor(code: ErrorCode): number {
  if (code === "IO_ERROR") return 3;
  return code === "INVALID_INPUT" || code === "PARSE_ERROR" ? 2 : 1;
}

export function showRefusal(printer: Printer, { code, message, path, index }: Refusal): void {
  const change = index ? ` (change ${index + 1})` : "";
  printer.line(["red", code], path === undefined ? "" : ` in ${path}`, `${change}: ${message}`);
}

function showDiff(printer: Printer, diff: string): void {
  for (const [index, line] of diff.split(/\r?\n/).slice(0, -1).entries()) {
    const colour = index < 2 ? "bold" : SIGN_COLOURS[line.charAt(0)];
    printer.line(colour ? [colour, line] : line);
  }
}

function showDiagnostics(
  printer: Printer,
  path: string,
  { status, items, reason }: Diagnostics,
): void {
  for (const { severity, line, column, message } of items) {
    printer.line(
      `${path}:${line}:${column}: `,
      [severity === "error" ? "red" : "yellow", severity],
      `: ${message}`,
    );
  }
  if (status !== "checked") printer.line(["yellow", `Diagnostics ${status}`], `: ${reason ?? ""}`);
  else if (items.length === 0) printer.line("No new diagnostics.");
}

function placesOf(edits: readonly EditReport[]): string {
  const places = edits.slice(0, MAX_LISTED_EDITS).map(({ line, count, strategy }) => {
    return `${count > 1 ? `${count} places from line` : "line"} ${line} (${strategy})`;
  });
  if (edits.length > MAX_LISTED_EDITS) places.push(`${edits.length - MAX_LISTED_EDITS} more`);
  return places.length > 0 ? ` at ${places.join(", ")}` : "";
}

function showFile(printer: Printer, file: FileResult, isDryRun: boolean): void {
  const { path, action, from, diff, edits, diagnostics } = file;
  showDiff(printer, diff);
  const verb = isDryRun
    ? `Would ${VERBS[action]}`
    : action.charAt(0).toUpperCase() + action.slice(1);
  printer.line(
    ["bold", `${verb} ${from === undefined ? "" : `${from} to `}${path}`],
    placesOf(edits),
  );
  for (const { code, message } of edits.flatMap((edit) => edit.warnings)) {
    printer.line(["yellow", `Warning ${code}`], `: ${message}`);
  }
  if (diagnostics) showDiagnostics(printer, path, diagnostics);
}

export function applied(printer: Printer, result: ApplyResult): Outcome {
  if (!result.ok) return result;
  const show = (): void => {
    for (const file of result.files) showFile(printer, file, result.dryRun === true);
  };
  return { result, show };
}
