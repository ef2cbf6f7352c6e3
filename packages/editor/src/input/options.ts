import type { Refusal } from "@spanedit/core";
import {
  checkLineRange,
  checkOptional,
  checkSpelling,
  invalidField,
  stackProblem,
  wrongType,
} from "@spanedit/core/internal";
import { checkAllowed, checkStructure, checkWithin } from "@spanedit/spans/internal";
import { isAbsolute, slashed } from "../storage/paths.js";
import type { ApplyOptions, CallOptions, EditorOptions, ReadOptions } from "../types/options.js";
import { isIntegerFrom, isStringList } from "./values.js";

const EDITOR_OPTIONS: readonly (keyof EditorOptions)[] = [
  "root",
  "allowOutsideRoot",
  "extraRoots",
  "deny",
  "readOnly",
  "allow",
  "fs",
  "localRealPath",
  "stack",
  "strictStack",
  "structure",
  "versions",
  "requireRead",
  "onStale",
  "format",
  "checks",
  "approve",
  "listeners",
];

const CALL_OPTIONS: readonly (keyof CallOptions)[] = [
  "signal",
  "onProgress",
  "terms",
  "purpose",
  "usualOnStale",
  "conversationId",
  "gate",
];

/** Forms that a shell would expand, but that a pattern takes literally. */
const UNEXPANDED: readonly RegExp[] = [
  /^\.\/?$/,
  /(?:^|\/)\.\.(?:\/|$)/,
  /^~\//,
  /(?<!\\)\{.*,.*\}/,
];

function accessProblem(options: EditorOptions): string | undefined {
  const { extraRoots = [], deny = [], readOnly = [] } = options;
  if (!isStringList(extraRoots) || !extraRoots.map(slashed).every(isAbsolute)) {
    return "extraRoots must be an array of absolute paths.";
  }
  for (const [name, patterns] of Object.entries({ deny, readOnly })) {
    if (!isStringList(patterns)) return `${name} must be an array of patterns, as in .gitignore.`;
    const useless = patterns.find((pattern) => UNEXPANDED.some((form) => form.test(pattern)));
    if (useless === undefined) continue;
    return (
      `${name} has "${useless}", which would protect nothing: as in .gitignore, ".", "..", "~" and ` +
      'braces are not expanded. List each pattern from the root, or "*" for every file.'
    );
  }
  return undefined;
}

/** Says why an editor cannot work with `options`, if it cannot. */
export function optionProblem(options: EditorOptions): string | undefined {
  const { root, fs, stack, strictStack, onStale = "refuse", versions, listeners = [] } = options;
  if (typeof root !== "string") return "root must be the path of a folder.";
  if (typeof fs?.readText !== "function" || typeof fs.writeText !== "function") {
    return "fs needs the methods readText and writeText.";
  }
  if (fs.parallelCalls !== undefined && !isIntegerFrom(1, fs.parallelCalls)) {
    return "fs.parallelCalls must be a whole number, from 1.";
  }
  if (onStale !== "refuse" && onStale !== "rematch") {
    return 'onStale must be "refuse" or "rematch".';
  }
  if (versions !== undefined && typeof versions?.get !== "function") {
    return "versions must be a Map.";
  }
  const isListener = (listener: unknown): boolean =>
    typeof listener === "object" && listener !== null;
  if (!Array.isArray(listeners) || !listeners.every(isListener)) {
    return "listeners must be an array of objects with onCommit, onRefusal or diagnose.";
  }
  const { checks = [] } = options;
  if (!Array.isArray(checks) || !checks.every((check) => typeof check === "function")) {
    return "checks must be an array of functions.";
  }
  const badStack = stackProblem(stack) ?? stackProblem(strictStack);
  if (badStack) return `${badStack}.`;
  const badField =
    checkStructure(options.structure) ??
    checkAllowed(options.allow) ??
    checkOptional("allowOutsideRoot", options.allowOutsideRoot, "boolean") ??
    checkOptional("requireRead", options.requireRead, "boolean") ??
    checkOptional("format", options.format, "function") ??
    checkOptional("approve", options.approve, "function") ??
    checkSpelling(options, EDITOR_OPTIONS, [
      "dryRun",
      "denied",
      "onCommit",
      "onRefusal",
      "encoding",
    ]);
  return badField?.message ?? accessProblem(options);
}

function checkCallOptions(options: CallOptions): Refusal | undefined {
  if (typeof options !== "object") return wrongType("options", "an object", options);
  const { signal, onProgress } = options;
  if (signal && typeof signal.aborted !== "boolean") {
    return wrongType("signal", "an AbortSignal", signal);
  }
  return checkOptional("onProgress", onProgress, "function");
}

export function checkApplyOptions(options: ApplyOptions): Refusal | undefined {
  return (
    checkCallOptions(options) ??
    checkAllowed(options.allow) ??
    checkOptional("dryRun", options.dryRun, "boolean") ??
    checkOptional("requireRead", options.requireRead, "boolean") ??
    checkSpelling(
      options,
      ["dryRun", "requireRead", "allow", "confirmed", ...CALL_OPTIONS],
      ["ifVersion", "approve", "stack", "replaceAll", "lines", "encoding", "abortSignal"],
    )
  );
}

export function checkReadOptions(options: ReadOptions): Refusal | undefined {
  return (
    checkCallOptions(options) ??
    checkLineRange(options.lines) ??
    checkOptional("encoding", options.encoding, "string") ??
    checkWithin("within", options.within) ??
    checkOptional("outline", options.outline, "boolean") ??
    (options.lastLines === undefined || isIntegerFrom(1, options.lastLines)
      ? undefined
      : invalidField("lastLines", "must be a whole number, from 1.")) ??
    checkSpelling(options, [
      "lines",
      "lastLines",
      "within",
      "outline",
      "encoding",
      "countShown",
      ...CALL_OPTIONS,
    ])
  );
}
