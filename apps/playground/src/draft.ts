import type { DoubtCode, Edit, SpanFields, Stack } from "spanedit";
import { LINE_BREAK } from "./line-breaks.js";
import { PRESETS, stackOf } from "./strategies.js";

/** Where the span ends: with oldText, or as the field of this name says. */
export type Reach = "oldText" | "through" | "until" | "block";

export interface PageFile {
  readonly path: string;
  readonly text: string;
}

/** All that the page's fields hold. Plain data, so that it can be stored and sent to the worker. */
export interface Draft extends PageFile {
  /** The files that are not shown just now. A reply may change them too. */
  readonly otherFiles: readonly PageFile[];
  readonly mode: "edit" | "reply" | "outline";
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
  /** The doubts that the user has confirmed. */
  readonly allow: readonly DoubtCode[];
  readonly strategies: readonly string[];
}

export const EMPTY_DRAFT: Draft = {
  path: "file.txt",
  text: "",
  otherFiles: [],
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
  allow: [],
  strategies: PRESETS.default,
};

export function pathOf(file: PageFile): string {
  return file.path.trim() || EMPTY_DRAFT.path;
}

/** The text of every file, by its path. */
export function filesOf(draft: Draft): Record<string, string> {
  return Object.fromEntries([...draft.otherFiles, draft].map((file) => [pathOf(file), file.text]));
}

/** The same draft with the file at `path` shown. It is added, empty, if there is none. */
export function showingFile(draft: Draft, path: string): Draft {
  // Two files may have been given one name, and neither may be lost.
  const files = [...draft.otherFiles, { path: draft.path, text: draft.text }];
  const shown = files.find((file) => pathOf(file) === path) ?? { path, text: "" };
  return { ...draft, ...shown, otherFiles: files.filter((file) => file !== shown) };
}

/** Whether two drafts differ in nothing that was typed or pasted. */
export function hasSameTexts(one: Draft, other: Draft): boolean {
  const fields = ["oldText", "newText", "end", "within", "reply"] as const;
  const [files, otherFiles] = [filesOf(one), filesOf(other)];
  const paths = Object.keys({ ...files, ...otherFiles });
  return (
    fields.every((field) => one[field] === other[field]) &&
    paths.every((path) => files[path] === otherFiles[path])
  );
}

export function optionsFor(draft: Draft): {
  stack: Stack;
  path: string;
  allow: readonly DoubtCode[];
} {
  return { stack: stackOf(draft.strategies), path: pathOf(draft), allow: draft.allow };
}

function blockNamesOf(draft: Draft): string[] {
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
