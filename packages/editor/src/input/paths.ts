import type { Refusal } from "@spanedit/core";
import { invalidField, wrongType } from "@spanedit/core/internal";
import { isLockFolderName } from "../storage/paths.js";

const MAX_PATH_LENGTH = 4_096;
const WINDOWS_PREFIX = /^(?:[\\/]{2}\?[\\/])?[A-Za-z]:(?=[\\/])/;
const WINDOWS_DEVICE = /^(?:CON|PRN|AUX|NUL|(?:COM|LPT)[1-9¹²³]|CON(?:IN|OUT)\$) *(?:\.|$)/i;
/** Windows drops a final dot or space, and takes what follows a colon for a hidden stream. */
const WINDOWS_MISREADS = /[<>:"|?*]|[^ -\u{10ffff}]|[. ]$/u;

const FOREIGN_PATHS: readonly (readonly [pattern: RegExp, fault: string])[] = [
  [/^[A-Za-z][A-Za-z\d+.-]+:\/\//, "is a URL"],
  [/^(?:\$\{\w+\}|\$[A-Z_]{2,}|%\w+%)[\\/]/, "starts with a variable, which is not expanded"],
  [/^(["'`]).*\1$/, "is in quotes"],
  [/^\s|\s$/, "starts or ends with a space"],
  [
    /[\p{Cc}\ufffd]/u,
    "holds a control character, such as a tab, or U+FFFD. A backslash may have made an escape",
  ],
  [
    /<\/[\w:|｜]+>|<[|｜]|<(?:path|parameter|arg_\w+)\b/,
    "holds a tag, which looks like a part of the tool call itself",
  ],
];
const WINDOWS_PATHS: typeof FOREIGN_PATHS = [
  [/^[A-Za-z]:[\\/]/, "starts with a drive letter, and this system has none"],
  [/\\/, "holds a backslash, which does not separate folders here"],
];

export function checkPath(field: string, path: unknown): Refusal | undefined {
  if (typeof path !== "string") return wrongType(field, "a string", path);
  if (path === "") return invalidField(field, "is empty.");
  if (path.length > MAX_PATH_LENGTH) return invalidField(field, "is longer than any real path.");
  if (/[\0\r\n]/.test(path) || !path.isWellFormed()) {
    return invalidField(field, "holds a line break, a NUL or half of a surrogate pair.");
  }
  if (!path.startsWith("~")) return undefined;
  return invalidField(
    field,
    'starts with "~", which is not expanded. Send a path relative to the root, or start it ' +
      'with "./" if the name really begins so.',
  );
}

function namesIn(path: string): string[] {
  return path.split(/[\\/]/).filter((name) => name !== "." && name !== "..");
}

export function checkWindowsNames(field: string, path: string): Refusal | undefined {
  const name = namesIn(path.replace(WINDOWS_PREFIX, "")).find(
    (one) => WINDOWS_DEVICE.test(one) || WINDOWS_MISREADS.test(one),
  );
  if (name === undefined) return undefined;
  return invalidField(
    field,
    `has the name "${name}", which Windows reserves or would read as another. A name there cannot ` +
      "be a device's, such as NUL or CON, hold any of <>:\"|?*, or end in a dot or a space.",
  );
}

/**
 * Refuses a path that was meant for a shell or another system, since it would create a file with an
 * absurd name.
 */
export function checkNewName(
  field: string,
  path: string,
  hasWindowsNames: boolean,
): Refusal | undefined {
  const suspects = hasWindowsNames ? FOREIGN_PATHS : [...FOREIGN_PATHS, ...WINDOWS_PATHS];
  const [, fault] = suspects.find(([pattern]) => pattern.test(path)) ?? [];
  if (fault === undefined) return undefined;
  return invalidField(field, `${fault}. Send a plain path from the root, with forward slashes.`);
}

/** `real` has its links resolved, so that none can lead into a lock folder. */
export function checkNotReserved(field: string, real: string): Refusal | undefined {
  const name = namesIn(real).find(isLockFolderName);
  if (name === undefined) return undefined;
  return invalidField(
    field,
    `has the name "${name}", which spanedit reserves for its locks. Choose another.`,
  );
}
