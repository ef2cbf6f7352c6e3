// Anthropic's and OpenAI's own tools have no field for a retry. There the same call, sent again,
// confirms the doubts that lose no text.

import type { Refusal } from "@spanedit/core";
import type { Editor } from "@spanedit/editor";
import type { Confirmation } from "@spanedit/editor/internal";
import type { ToolRequest } from "./request.js";
import { refusalText, type ToolResult } from "./result-text.js";
import { doubtsOf, refusedCallsOf } from "./retries.js";
import type { Requests } from "./writing.js";

/** A call that only adds the doubted text loses none. */
const ABOUT_NEW_TEXT: readonly string[] = ["ELISION", "TRUNCATED", "REPLACEMENT_CHARACTER"];

function adviceOn(refusal: Refusal): string {
  const lossy = [refusal, ...(refusal.others ?? [])].filter(({ losesText }) => losesText);
  if (lossy.length === 0) return "If it is meant exactly as sent, send the same call again.";
  const isAboutNewText = lossy.some(({ doubts = [] }) =>
    doubts.some((code) => ABOUT_NEW_TEXT.includes(code)),
  );
  const steps =
    " If it is meant, take two steps: first make the change without the doubted text, then add that in a call of its own.";
  return `Text would be lost, so sending this again will not help.${isAboutNewText ? steps : ""}`;
}

/** `requestOf` reads a call's arguments. */
export function withResending(editor: Editor, requestOf: (args: unknown) => ToolRequest): Requests {
  const calls = refusedCallsOf(editor);
  const keyOf = ({ changes }: ToolRequest): string => JSON.stringify(changes);

  function peek(args: unknown): ToolRequest {
    const request = requestOf(args);
    return { ...request, confirmed: calls.get<Confirmation[]>(keyOf(request)) };
  }

  function answer(request: ToolRequest, refusal: Refusal): ToolResult {
    const faults = [refusal, ...(refusal.others ?? [])];
    const doubts = doubtsOf(refusal);
    if (doubts.length === 0) return refusalText(refusal, request.changes.length);
    if (!faults.some(({ losesText }) => losesText))
      calls.keep(keyOf(request), [...(request.confirmed ?? []), ...doubts]);
    return refusalText(refusal, request.changes.length, { advice: adviceOn(refusal) });
  }

  function requestFor(args: unknown): ToolRequest {
    const request = peek(args);
    if (request.confirmed) calls.forget(keyOf(request));
    return { ...request, refusalText: (refusal) => answer(request, refusal) };
  }
  return { peek, requestFor };
}
