import type { Refusal } from "@spanedit/core";
import type { Editor } from "@spanedit/editor";
import { Conversation, type RefusedCalls } from "@spanedit/editor/internal";
import { type Fields, isFields } from "@spanedit/formats/internal";
import type { ToolRequest } from "../request.js";
import { refusalText, type ToolResult } from "../result-text.js";
import { EDIT_FILE } from "../terms.js";
import { type Definition, definitionOf } from "../tool.js";
import { type Writing, writingMethods } from "../writing.js";
import { changesOf, repairCall, validateCall } from "./arguments.js";
import { arrivingEdits } from "./arrival.js";
import { CALL, DESCRIPTION } from "./definition.js";
import { applyRetry, type RetriedCall } from "./retry.js";

const wrappersConversations = new WeakMap<Editor, Conversation>();

/** An editor that a host has written by hand has no conversation, so it is lent one. */
function conversationOf(editor: Editor): Conversation {
  const conversation =
    editor.conversation ?? wrappersConversations.get(editor) ?? new Conversation({});
  wrappersConversations.set(editor, conversation);
  return conversation;
}

function callFrom(calls: RefusedCalls, sent: Fields): RetriedCall {
  return sent.retry ? applyRetry(calls, sent) : { fields: sent };
}

function requestOf({ fields, pickedIndex }: RetriedCall): ToolRequest {
  const call = validateCall(fields);
  return { changes: changesOf(call, pickedIndex), terms: EDIT_FILE, dryRun: call.dryRun };
}

function keptRefusal(
  calls: RefusedCalls,
  { edits, ...fields }: Fields,
  refusal: Refusal,
): ToolResult {
  if (!Array.isArray(edits)) return refusalText(refusal);
  const retry = edits.every(isFields) ? calls.keep(fields, edits, refusal) : undefined;
  return refusalText(refusal, edits.length, retry);
}

function requestFor(calls: RefusedCalls, args: unknown): ToolRequest {
  const sent = repairCall(args);
  const call = callFrom(calls, sent);
  // The id is spent only after the fixes have been applied without a refusal.
  if (sent.retry) calls.forget(String(sent.retry));
  const keep = (refusal: Refusal): ToolResult => keptRefusal(calls, call.fields, refusal);
  try {
    return { ...requestOf(call), refusalText: keep };
  } catch (thrown) {
    // A call with invalid arguments is kept for a retry too, so its refusal takes the same path as
    // the editor's.
    return {
      changes: [],
      terms: EDIT_FILE,
      vet: () => Promise.reject(thrown),
      refusalText: keep,
    };
  }
}

export function editFile(editor: Editor): Definition & Writing {
  const calls = conversationOf(editor).refusedCalls;
  const methods = writingMethods(
    editor,
    (args) => requestFor(calls, args),
    () => ({
      ...arrivingEdits(),
      whole: ({ fields }) => requestOf(callFrom(calls, repairCall(fields))),
    }),
  );
  return { ...definitionOf("edit_file", DESCRIPTION, CALL), ...methods };
}
