import type { Edit, SpanFields, Stack } from "spanedit";
import { LINE_BREAK } from "./line-breaks.js";
import { PRESETS, stackOf } from "./strategies.js";

/** Where the span ends: with oldText, or as the field of this name says. */
export type Reach = "oldText" | "through" | "until" | "block";

/** All that the page's fields hold. Plain data, so that it can be stored and sent to the worker. */
export interface Draft {
  readonly path: string;
  readonly text: string;
  readonly mode: "edit" | "reply";
  readonly oldText: string;
  readonly newText: string;
  readonly reach: Reach;
  /** The text of `through` or `until`. */
  readonly end: string;
  /** One block's name a line, from outer to inner. */
  readonly within: string;
  readonly line: string;
  readonly replaceAll: boolean;
  readonly wholeLines: boolean;
  readonly wholeWord: boolean;
  readonly reply: string;
  readonly strategies: readonly string[];
}

export const EMPTY_DRAFT: Draft = {
  path: "file.txt",
  text: "",
  mode: "edit",
  oldText: "",
  newText: "",
  reach: "oldText",
  end: "",
  within: "",
  line: "",
  replaceAll: false,
  wholeLines: false,
  wholeWord: false,
  reply: "",
  strategies: PRESETS.default,
};

export function pathOf(draft: Draft): string {
  return draft.path.trim() || EMPTY_DRAFT.path;
}

export function optionsFor(draft: Draft): { stack: Stack; path: string } {
  return { stack: stackOf(draft.strategies), path: pathOf(draft) };
}

export function blockNamesOf(draft: Draft): string[] {
  return draft.within.split(LINE_BREAK).filter((name) => name.trim() !== "");
}

/** The edit as a model would send it, without the fields that are not in use. */
export function editOf(draft: Draft): Edit & SpanFields {
  const blockNames = blockNamesOf(draft);
  return {
    ...(blockNames.length > 0 && { within: blockNames.length > 1 ? blockNames : blockNames[0] }),
    oldText: draft.oldText,
    ...(draft.reach === "through" && { through: draft.end }),
    ...(draft.reach === "until" && { until: draft.end }),
    ...(draft.reach === "block" && { block: true }),
    newText: draft.newText,
    ...(draft.line !== "" && { line: Number(draft.line) }),
    ...(draft.replaceAll && { replaceAll: true }),
    ...(draft.wholeLines && { wholeLines: true }),
    ...(draft.wholeWord && { wholeWord: true }),
  };
}

/** Whether the edit names a block or an end, so that its file's parser has a say. */
export function namesItsSpan({ through, until, block, within }: SpanFields): boolean {
  return [through, until, block, within].some((field) => field !== undefined);
}
