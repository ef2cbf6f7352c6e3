import type { Refusal } from "@spanedit/core";
import type { ApplyResult, Diagnostics, FileResult } from "@spanedit/editor";
import {
  describeOtherFiles,
  describeTakenLines,
  problemsElsewhere,
  summaryOf,
} from "@spanedit/editor/internal";
import type { Warning } from "@spanedit/spans";
import type { Outcome } from "./command.js";
import type { Colour, Printer } from "./terminal.js";

const SIGN_COLOURS: Readonly<Record<string, Colour>> = {
  "+": "green",
  "-": "red",
  "@": "cyan",
  "\\": "dim",
};

export function showRefusal(printer: Printer, refusal: Refusal): void {
  const { code, message, path, index, doubts, others = [] } = refusal;
  const change = index ? ` (change ${index + 1})` : "";
  printer.line(["red", code], path === undefined ? "" : ` in ${path}`, `${change}: ${message}`);
  if (doubts) printer.line(`If it is meant as it is, add --allow ${doubts.join(",")}.`);
  for (const other of others) showRefusal(printer, other);
}

function showDiff(printer: Printer, diff: string): void {
  for (const [index, line] of diff.split(/\r?\n/).slice(0, -1).entries()) {
    const colour = index < 2 ? "bold" : SIGN_COLOURS[line.charAt(0)];
    printer.line(colour ? [colour, line] : line);
  }
}

function showDiagnostics(printer: Printer, ownPath: string, diagnostics: Diagnostics): void {
  const { status, items, reason } = diagnostics;
  const problems = [
    ...items.map((item) => ({ ...item, path: ownPath })),
    ...problemsElsewhere(diagnostics),
  ];
  for (const { path, severity, line, column, message } of problems) {
    printer.line(
      `${path}:${line}:${column}: `,
      [severity === "error" ? "red" : "yellow", severity],
      `: ${message}`,
    );
  }
  if (status !== "checked") printer.line(["yellow", `Diagnostics ${status}`], `: ${reason ?? ""}`);
  else if (problems.length === 0) printer.line(`No new diagnostics in ${ownPath}.`);
  for (const line of describeOtherFiles(diagnostics)) printer.line(line);
}

export function showWarnings(printer: Printer, warnings: readonly Warning[] = []): void {
  for (const { code, message } of warnings) {
    printer.line(["yellow", `Warning ${code}`], `: ${message}`);
  }
}

function showFile(printer: Printer, file: FileResult, isDryRun: boolean): void {
  const { path, diff, edits, diagnostics } = file;
  showDiff(printer, diff);
  printer.line(["bold", summaryOf(file, isDryRun)]);
  for (const line of describeTakenLines(file)) printer.line(line);
  for (const { warnings } of [...edits, file]) showWarnings(printer, warnings);
  if (diagnostics) showDiagnostics(printer, path, diagnostics);
}

export function outcomeOf(printer: Printer, result: ApplyResult): Outcome {
  if (!result.ok) return result;
  const show = (): void => {
    showWarnings(printer, result.warnings);
    for (const file of result.files) showFile(printer, file, result.dryRun === true);
  };
  return { result, show };
}
