import { toLocate } from "@spanedit/core/internal";
import type { EditChange, InsertChange } from "@spanedit/spans";
import { firstAnchorOf } from "@spanedit/spans/internal";
import type { CellView } from "../../notebook/cell-view.js";
import type { Notebook } from "../../notebook/notebook.js";
import type { Document } from "../../text/document.js";
import type { WorkingFile } from "../working-file.js";
import type { Workspace } from "../workspace.js";

// The signs that a change is meant for a notebook's JSON, and not for its cells.

/** A key, an escaped quote or line break, or a line that is one string. */
const SIGN_OF_JSON = /"\s*:|\\["n]|^\s*".*",?\s*$/m;
/**
 * Matches a text whose first unescaped quote ends one line of source and is followed by the next,
 * which happens only in the JSON.
 */
const LINES_IN_JSON = /^(?:[^"\\\n]|\\.)*\\n",\s*\n\s*"/;

function looksLikeJson(text: string): boolean {
  return SIGN_OF_JSON.test(text);
}

function writesJson({ oldText, newText }: EditChange): boolean {
  return LINES_IN_JSON.test(newText) && !oldText.includes("\n");
}

/**
 * A program's line numbers refer to the JSON, which `read` returns. A diff's refer to whichever
 * text it quotes.
 */
function insertsIntoJson(change: InsertChange): boolean {
  if (!change.hint) return !change.inCells;
  return change.afterLine !== "end" && looksLikeJson(change.text);
}

const OUTPUT_KEY =
  /(?<!\\)"(?:outputs|output_type|execution_count|metadata|name|text|data|ename|evalue|traceback|\w+\/[\w.+-]+)"\s*:/;

/**
 * Whether the text is a cell's printed output that merely looks like JSON: it is inside an output,
 * and has none of nbformat's keys.
 */
function isOutput({ json, cells }: Notebook, text: string): boolean {
  if (OUTPUT_KEY.test(text)) return false;
  return cells.some(
    ({ outputsRange }) =>
      outputsRange && json.slice(outputsRange.start, outputsRange.end).includes(text.trim()),
  );
}

export async function isForJson(
  workspace: Workspace,
  file: WorkingFile,
  view: CellView,
  change: EditChange | InsertChange,
): Promise<boolean> {
  if (change.kind === "insert") return insertsIntoJson(change);
  const [, anchor] = firstAnchorOf(change);
  if (writesJson(change)) return true;
  if (!looksLikeJson(anchor) || isOutput(view.notebook, anchor)) return false;
  const { stack } = workspace.call.options;
  const standsIn = async (document: Document, oldText: string): Promise<boolean> =>
    (await workspace.call.pacer.run(document.judge(toLocate({ oldText }), stack))).outcome !==
    "absent";
  if (await standsIn(file.document, view.sought(anchor))) return false;
  // If the text is in neither, the refusal is more helpful when it is about the cells.
  return standsIn(file.cells?.json ?? file.document, anchor);
}
