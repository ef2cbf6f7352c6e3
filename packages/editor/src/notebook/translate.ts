// Rewrites a change for the text of a notebook's cells, in which each heading is one marker
// character.

import { refuseField, throwRefusal } from "@spanedit/core/internal";
import type { Change, Destination, EditChange, InsertChange } from "@spanedit/spans";
import { firstAnchorOf } from "@spanedit/spans/internal";
import { type CellView, hasMark, startsWithHeading } from "./cell-view.js";

const SIGN_OF_LISTING = /^\(output\) |;base64,\[truncated\]/gm;

/** Translates the named anchor fields, and `within`. */
function withAnchors<Fields extends Pick<EditChange, "within">>(
  fields: Fields,
  names: readonly (keyof Fields)[],
  view: CellView,
): Fields {
  const within =
    fields.within === undefined
      ? undefined
      : [fields.within].flat().map((name) => view.sought(name));
  let translated = { ...fields, within };
  for (const name of names) {
    const sent = fields[name];
    if (typeof sent === "string") translated = { ...translated, [name]: view.sought(sent) };
  }
  return translated;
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
): Destination {
  const widened = afterWholeCell(destination, destination.after, arriving);
  return withAnchors(widened, ["before", "after"], view);
}

function editInCells(sent: EditChange, view: CellView): EditChange {
  const edit = afterWholeCell(sent, sent.insertAfter, sent.newText);
  const anchors = ["oldText", "insertBefore", "insertAfter", "through", "until"] as const;
  const translated = withAnchors(edit, anchors, view);
  const local = (destination: Destination | undefined): Destination | undefined =>
    destination && destination.path === undefined
      ? destinationInCells(destination, edit.oldText, view)
      : destination;
  const isWholeCell = edit.block && !edit.inside && startsWithHeading(edit.oldText);
  const newText = view.written(edit.newText);
  // A cell that is replaced by bare source keeps its heading, or it would join the cell above.
  const keepsHeading = isWholeCell && newText !== "" && !hasMark([...newText.trimStart()][0] ?? "");
  return {
    ...translated,
    newText: keepsHeading ? `${[...translated.oldText.trimStart()][0]}\n${newText}` : newText,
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
  if (change.kind !== "insert") requireNoListing(...firstAnchorOf(change), view);
  return {
    ...change,
    ...(change.kind === "insert" ? { text: view.written(written) } : editInCells(change, view)),
  };
}
