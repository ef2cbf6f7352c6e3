import { type Refusal, type Span, splitLines } from "@spanedit/core";
import type { FileResult } from "@spanedit/editor";
import { byId, element, withBlanks } from "./dom.js";

const MAX_DIFF_LINES = 400;
const CONTEXT_LENGTH = 600;
const MAX_SHOWN_LENGTH = 10_000;
const LINE_CLASSES: Readonly<Record<string, string>> = {
  "+": "added",
  "-": "removed",
  " ": "context",
};

type Range = Pick<Span, "start" | "end">;

function showVerdict(className: "good" | "bad", text: string, outputTitle: string): void {
  Object.assign(byId("verdict", HTMLElement), { className, textContent: text });
  byId("output-title", HTMLElement).textContent = outputTitle;
}

export function showEdit({ diff, edits }: FileResult): void {
  const summaries = edits.map(({ strategy, line, count }) => {
    return `Applied by ${strategy} at ${count > 1 ? `${count} places, from line` : "line"} ${line}`;
  });
  showVerdict("good", summaries.join(), "Diff");
  const warnings = edits.flatMap((edit) => edit.warnings);
  byId("warnings", HTMLElement).replaceChildren(
    ...warnings.map(({ code, message }) => element("li", {}, `${code}: ${message}`)),
  );

  const rows = splitLines(diff).slice(2);
  const shown = rows.slice(0, MAX_DIFF_LINES).map((row) => {
    const className = LINE_CLASSES[row.charAt(0)];
    if (!className) return element("span", { className: "heading" }, row);
    return element("span", { className }, row.charAt(0), ...withBlanks(row.slice(1)));
  });
  byId("output", HTMLElement).replaceChildren(...shown, rows.length > shown.length ? "…" : "");
}

export function showRefusal({ code, message }: Refusal): void {
  showVerdict("bad", `Refused: ${code}`, "The message that a model gets");
  byId("warnings", HTMLElement).replaceChildren();
  byId("output", HTMLElement).replaceChildren(message);
}

/** The file around `ranges`, with those marked. A long file is cut down to that part. */
export function showPlaces(title: string, text: string, ranges: readonly Range[]): void {
  const from = Math.max(0, (ranges[0]?.start ?? 0) - CONTEXT_LENGTH);
  const to = Math.min(
    text.length,
    (ranges.at(-1)?.end ?? 0) + CONTEXT_LENGTH,
    from + MAX_SHOWN_LENGTH,
  );
  const parts: (Node | string)[] = from > 0 ? ["…"] : [];
  let offset = from;
  for (const { start, end } of ranges.filter((range) => range.start < to)) {
    const marked = text.slice(Math.max(offset, start), Math.min(end, to));
    parts.push(
      ...withBlanks(text.slice(offset, start)),
      element("mark", {}, ...withBlanks(marked)),
    );
    offset = end;
  }
  byId("match-title", HTMLElement).textContent = title;
  byId("match", HTMLElement).replaceChildren(
    ...parts,
    ...withBlanks(text.slice(offset, to)),
    to < text.length ? "…" : "",
  );
}
