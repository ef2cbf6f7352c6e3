// A notebook as a model is shown it: the cells' lines, with a glimpse of their outputs between
// them.

import { splitLines } from "@spanedit/core";
import { clip } from "@spanedit/core/internal";
import { cellText, type Notebook } from "@spanedit/editor/internal";
import { isFields } from "@spanedit/formats/internal";

const MAX_OUTPUTS = 5;
const MAX_OUTPUT_LINES = 5;
const MAX_OUTPUT_LINE_LENGTH = 200;
/** Images in Markdown, and in what a cell prints. */
const DATA_URL = /(;base64,)[\w+/=]{100,}/g;

export const NOTEBOOK_NOTE: string =
  "(A notebook. Edit the numbered lines as text. A line [new cell: code] or [new cell: markdown] " +
  "starts a new cell. To delete or move a cell, name its heading, with block.)";

export interface NotebookLine {
  readonly text: string;
  /** What is shown below it, without a number. */
  readonly notes: readonly string[];
}

function textOf(output: unknown): string {
  if (!isFields(output)) return "";
  if (output.output_type === "error") return `${output.ename}: ${output.evalue}`;
  const data = isFields(output.data) ? output.data : {};
  const others = Object.keys(data).filter((type) => type !== "text/plain");
  const text = [output.text ?? data["text/plain"] ?? []].flat().join("");
  return others.length > 0 ? `<${others.join(", ")}>\n${text}` : text;
}

function glimpseOf(output: unknown): string[] {
  const lines = textOf(output)
    .trimEnd()
    .split(/\r\n?|\n/);
  const shown = lines
    .slice(0, MAX_OUTPUT_LINES)
    .map((line) => clip(line.replace(/[\w+/=]{100,}/g, "…"), MAX_OUTPUT_LINE_LENGTH));
  const omitted = lines.length - shown.length;
  return omitted > 0 ? [...shown, `… ${omitted} more lines`] : shown;
}

function notesOn(outputs: unknown): string[] {
  const all: unknown[] = Array.isArray(outputs) ? outputs : [];
  const more = all.length > MAX_OUTPUTS ? [`… ${all.length - MAX_OUTPUTS} more outputs`] : [];
  return [...all.slice(0, MAX_OUTPUTS).flatMap(glimpseOf), ...more].map(
    (line) => `(output) ${line}`,
  );
}

export function linesOfNotebook({ cells }: Notebook): NotebookLine[] {
  return cells.flatMap(({ heading, source, data }) => {
    const lines = splitLines(cellText(heading, source.replace(DATA_URL, "$1[truncated]")));
    return lines.map((text, index) => ({
      text,
      notes: index === lines.length - 1 ? notesOn(data.outputs) : [],
    }));
  });
}
