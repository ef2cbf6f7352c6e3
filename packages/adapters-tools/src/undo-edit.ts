import { makeRefusal } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import * as z from "zod";
import { refusalText, resultText, type ToolResult } from "./result-text.js";
import { catchingRefusals, type RunOptions } from "./run.js";
import { type Definition, definitionOf, type Tool } from "./tool.js";

const DESCRIPTION =
  "Takes back your last call that changed files, all or nothing. Call it again for the one before. " +
  "It is refused if somebody has changed those lines since.";

const HAS_CHANGED = ["STALE_CONTENT", "FILE_EXISTS", "FILE_NOT_FOUND", "NOT_A_FILE"];

async function undoLast(editor: Editor, options: RunOptions): Promise<ToolResult> {
  // A call that is still under way is the one that is meant.
  await editor.conversation?.turns.settled();
  const undos = editor.conversation?.undos;
  const undo = undos?.pop();
  if (!undos || !undo) return refusalText(makeRefusal("NO_CHANGE", "There is nothing to undo."));
  const tooLarge = makeRefusal(
    "LIMIT_EXCEEDED",
    "The last call changed too much, or a file that is no text, to be undone.",
  );
  const result =
    undo.length === 0 ? undefined : await editor.apply(undo, { ...options, purpose: "retraction" });
  if (result?.ok) return { ok: true, text: `Undone.\n${resultText(result).text}` };
  // Somebody may have taken it back by hand.
  if (result?.error.code !== "NO_CHANGE") undos.push(undo);
  const { others: _others, ...error } = result?.error ?? tooLarge;
  if (!HAS_CHANGED.includes(error.code)) return refusalText(error);
  const diff = error.code === "STALE_CONTENT" ? error.message.split("\n").slice(1) : [];
  const message = [
    "This has changed since that call, so nothing was undone. Edit it instead.",
    ...diff,
  ].join("\n");
  return refusalText({
    ...makeRefusal("STALE_CONTENT", message),
    ...(error.path && { path: error.path }),
  });
}

/** Lets a model take back the calls that it makes through this editor's tools from now on. */
export function createUndoTool(editor: Editor): Tool & Definition {
  editor.conversation?.keepUndos();
  let last: Promise<unknown> = Promise.resolve();
  const run = catchingRefusals((_args: unknown, options) => {
    const result = last.then(() => undoLast(editor, options));
    last = result.catch(() => undefined);
    return result;
  });
  return { ...definitionOf("undo_edit", DESCRIPTION, z.strictObject({})), run };
}
