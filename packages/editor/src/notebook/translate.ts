// Tells a change that is meant for a notebook's cells from one for its JSON, and readies the former.

import {
  type Change,
  countLineBreaks,
  type Destination,
  type EditChange,
  type InsertChange,
} from "@spanedit/core";
import { refuseField } from "@spanedit/core/internal";
import { type CellView, hasMark } from "./cell-view.js";

/** The key that marks an insertion whose line counts in the cells, and not in the JSON. */
export const IN_CELLS: unique symbol = Symbol.for("spanedit.inCells");

/** A key, an escaped quote or line break, or a line that is one string. */
const SIGN_OF_JSON = /"\s*:|\\["n]|^\s*".*",?\s*$/m;
/** The end of one line of source and the start of the next, as only the JSON has them. */
const LINES_IN_JSON = /\\n",\s*\n\s*"/;

export function looksLikeJson(text: string): boolean {
  return SIGN_OF_JSON.test(text);
}

export function writesJson({ oldText, newText }: EditChange): boolean {
  return LINES_IN_JSON.test(newText) && !oldText.includes("\n");
}

/** A program counts lines in the text that `read` gives, and a diff in the one that it quotes. */
export function insertsIntoJson(change: InsertChange): boolean {
  if (!change.hint) return !Reflect.get(change, IN_CELLS);
  return change.afterLine !== "end" && looksLikeJson(change.text);
}

/** The whole cell, if `anchor` is just its heading. `text` is the cells as they are now. */
function cellNamedBy(
  anchor: string | undefined,
  text: string,
): { text: string; lines: [number, number] } | undefined {
  const mark = anchor?.trim() ?? "";
  const start = [...mark].length === 1 && hasMark(mark) ? text.indexOf(mark) : -1;
  if (start === -1) return undefined;
  const [body = ""] = text.slice(start + mark.length).split(/[\u{100000}-\u{10fffd}]/u, 1);
  const firstLine = countLineBreaks(text.slice(0, start)) + 1;
  return { text: mark + body, lines: [firstLine, firstLine + countLineBreaks(body) - 1] };
}

/** A heading with `block` stands for its whole cell, which is retyped here for the model. */
function withAnchors<
  Fields extends { readonly block?: boolean | undefined; readonly within?: EditChange["within"] },
>(fields: Fields, names: readonly (keyof Fields)[], view: CellView, text: string): Fields {
  let readied = { ...fields };
  for (const name of names) {
    const sent = fields[name];
    if (typeof sent !== "string") continue;
    const anchor = view.sought(sent);
    const cell = fields.block ? cellNamedBy(anchor, text) : undefined;
    readied = { ...readied, [name]: cell?.text ?? anchor, ...(cell && { block: undefined }) };
  }
  return readied;
}

export function destinationInCells(
  destination: Destination,
  view: CellView,
  text: string,
): Destination {
  return withAnchors(destination, ["before", "after"], view, text);
}

function editInCells(edit: EditChange, view: CellView, text: string): EditChange {
  const anchors = ["oldText", "insertBefore", "insertAfter", "through", "until"] as const;
  const readied = withAnchors(edit, anchors, view, text);
  const [outer, ...inner] = [edit.within ?? []].flat();
  const scope = cellNamedBy(outer && view.sought(outer), text);
  const local = (destination: Destination | undefined): Destination | undefined =>
    destination && destination.path === undefined
      ? destinationInCells(destination, view, text)
      : destination;
  const isWholeCell = edit.block && !readied.block && hasMark(readied.oldText);
  const needsEnding = isWholeCell && edit.newText !== "" && !edit.newText.endsWith("\n");
  const newText = view.written(edit.newText) + (needsEnding ? "\n" : "");
  // A cell that is replaced by bare source keeps its heading, or it would join the cell above.
  const keepsHeading = isWholeCell && newText !== "" && !hasMark([...newText.trimStart()][0] ?? "");
  return {
    ...readied,
    newText: keepsHeading ? `${[...readied.oldText][0]}\n${newText}` : newText,
    moveTo: local(edit.moveTo),
    copyTo: local(edit.copyTo),
    ...(scope && {
      lines: edit.lines ?? scope.lines,
      within: inner.length > 0 ? inner : undefined,
    }),
    ...(edit.hint?.after && {
      hint: { ...edit.hint, after: edit.hint.after.map((line) => view.sought(line)) },
    }),
  };
}

export function inCells<Kind extends Change>(
  change: Kind & (EditChange | InsertChange),
  view: CellView,
  text: string,
): Kind {
  const [field, written] =
    change.kind === "insert" ? ["text", change.text] : ["newText", change.newText];
  if (hasMark(written))
    refuseField(
      field,
      "holds a character above U+FFFFF, which only an edit of the notebook's JSON can write.",
    );
  return {
    ...change,
    ...(change.kind === "insert"
      ? { text: view.written(written) }
      : editInCells(change, view, text)),
  };
}
