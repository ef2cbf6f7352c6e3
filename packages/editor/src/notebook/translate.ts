// Rewrites a change for the text of a notebook's cells, in which each heading is one marker
// character.

import { countLineBreaks } from "@spanedit/core";
import { refuseField, throwRefusal } from "@spanedit/core/internal";
import type { Change, Destination, EditChange, InsertChange } from "@spanedit/spans";
import { type CellView, hasMark, startsWithHeading, upToNextMark } from "./cell-view.js";

const SIGN_OF_LISTING = /^\(output\) |;base64,\[truncated\]/gm;

/** The whole cell, if `anchor` is just its heading. `text` is the cells as they are now. */
function cellNamedBy(
  anchor: string | undefined,
  text: string,
): { text: string; lines: [number, number] } | undefined {
  const mark = anchor?.trim() ?? "";
  const start = [...mark].length === 1 && hasMark(mark) ? text.indexOf(mark) : -1;
  if (start === -1) return undefined;
  const body = upToNextMark(text.slice(start + mark.length));
  const firstLine = countLineBreaks(text.slice(0, start)) + 1;
  return { text: mark + body, lines: [firstLine, firstLine + countLineBreaks(body) - 1] };
}

/**
 * Translates the named anchor fields. A heading with `block` stands for its whole cell, so the
 * cell's text replaces it.
 */
function withAnchors<
  Fields extends { readonly block?: boolean | undefined; readonly within?: EditChange["within"] },
>(fields: Fields, names: readonly (keyof Fields)[], view: CellView, text: string): Fields {
  let translated = { ...fields };
  for (const name of names) {
    const sent = fields[name];
    if (typeof sent !== "string") continue;
    const anchor = view.sought(sent);
    const cell = fields.block ? cellNamedBy(anchor, text) : undefined;
    translated = { ...translated, [name]: cell?.text ?? anchor, ...(cell && { block: undefined }) };
  }
  return translated;
}

/** A heading as the outermost `within` stands for its cell's lines. */
function withinCell(edit: EditChange, view: CellView, text: string): EditChange {
  const [outer, ...inner] = [edit.within ?? []].flat();
  const cell = cellNamedBy(outer && view.sought(outer), text);
  if (!cell) return edit;
  const within = inner.length > 0 ? inner : undefined;
  return { ...edit, lines: edit.lines ?? cell.lines, within };
}

/**
 * A cell that is inserted after a heading goes after that whole cell. Otherwise it would take over
 * that cell's source.
 */
function afterWholeCell<Fields extends { readonly block?: boolean | undefined }>(
  fields: Fields,
  anchor: string | undefined,
  arriving: string,
): Fields {
  const isCellAfterCell = startsWithHeading(anchor ?? "") && startsWithHeading(arriving);
  return isCellAfterCell && !anchor?.trim().includes("\n") ? { ...fields, block: true } : fields;
}

/** `arriving` is the start of the text that goes there, as it was sent. */
export function destinationInCells(
  destination: Destination,
  arriving: string,
  view: CellView,
  text: string,
): Destination {
  const widened = afterWholeCell(destination, destination.after, arriving);
  return withAnchors(widened, ["before", "after"], view, text);
}

function editInCells(sent: EditChange, view: CellView, text: string): EditChange {
  const edit = afterWholeCell(sent, sent.insertAfter, sent.newText);
  const anchors = ["oldText", "insertBefore", "insertAfter", "through", "until"] as const;
  const translated = withinCell(withAnchors(edit, anchors, view, text), view, text);
  const local = (destination: Destination | undefined): Destination | undefined =>
    destination && destination.path === undefined
      ? destinationInCells(destination, edit.oldText, view, text)
      : destination;
  const isWholeCell = edit.block && !translated.block && hasMark(translated.oldText);
  const needsEnding = isWholeCell && edit.newText !== "" && !edit.newText.endsWith("\n");
  const newText = view.written(edit.newText) + (needsEnding ? "\n" : "");
  // A cell that is replaced by bare source keeps its heading, or it would join the cell above.
  const keepsHeading = isWholeCell && newText !== "" && !hasMark([...newText.trimStart()][0] ?? "");
  return {
    ...translated,
    newText: keepsHeading ? `${[...translated.oldText][0]}\n${newText}` : newText,
    moveTo: local(edit.moveTo),
    copyTo: local(edit.copyTo),
    ...(edit.hint?.after && {
      hint: { ...edit.hint, after: edit.hint.after.map((line) => view.sought(line)) },
    }),
  };
}

/**
 * Refuses text that holds a listing's output lines or shortened images, which are not part of a
 * cell's source.
 */
export function requireNoListing(field: string, written: string, view: CellView): void {
  for (const [sign] of written.matchAll(SIGN_OF_LISTING)) {
    if (view.text.includes(sign)) continue;
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      `${field} holds «${sign.trim()}», which only the listing has. Leave out the output lines, ` +
        "and edit around a line whose image was cut short.",
    );
  }
}

export function changeInCells<Kind extends Change>(
  change: Kind & (EditChange | InsertChange),
  view: CellView,
  text: string,
): Kind {
  const [field, written] =
    change.kind === "insert" ? ["text", change.text] : ["newText", change.newText];
  if (hasMark(written)) {
    refuseField(
      field,
      "holds a character above U+FFFFF, which only an edit of the notebook's JSON can write.",
    );
  }
  requireNoListing(field, written, view);
  return {
    ...change,
    ...(change.kind === "insert"
      ? { text: view.written(written) }
      : editInCells(change, view, text)),
  };
}
