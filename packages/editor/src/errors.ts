import type { Refusal } from "@spanedit/core";
import { messageOf, type PlainCode, RefusalError, refusal } from "@spanedit/core/internal";

const SYSTEM_ERRORS: Readonly<Record<string, readonly [PlainCode, string]>> = {
  ENOENT: ["FILE_NOT_FOUND", "There is no such file or folder."],
  EEXIST: ["FILE_EXISTS", "Something else has taken this name."],
  EISDIR: ["NOT_A_FILE", "This is a folder, not a file."],
  ENOTDIR: ["NOT_A_FILE", "A name in this path is a file, not a folder."],
  ELOOP: ["NOT_A_FILE", "Its symbolic links form a loop."],
  ENAMETOOLONG: ["INVALID_INPUT", "A name in this path is too long."],
  EACCES: ["PERMISSION_DENIED", "Permission to the file or its folder is denied."],
  EPERM: ["PERMISSION_DENIED", "Permission to the file or its folder is denied."],
  EROFS: ["PERMISSION_DENIED", "The file system is read-only."],
  ENOSPC: ["IO_ERROR", "The disk is full."],
  EDQUOT: ["IO_ERROR", "The disk quota is used up."],
  EFBIG: ["IO_ERROR", "The file would exceed the limit on file size."],
};

/** The `code` of a system error, such as "ENOENT". */
export function codeOf(thrown: unknown): string | undefined {
  const hasCode = typeof thrown === "object" && thrown !== null && "code" in thrown;
  return hasCode ? String(thrown.code) : undefined;
}

/** Whatever a file system throws, as a refusal. */
export function refusalOf(thrown: unknown): Refusal {
  if (thrown instanceof RefusalError) return thrown.refusal;
  const code = codeOf(thrown) ?? "";
  const known = Object.hasOwn(SYSTEM_ERRORS, code) ? SYSTEM_ERRORS[code] : undefined;
  if (known) return refusal(known[0], `${known[1]} (${code})`);
  return refusal("IO_ERROR", `The file system failed: ${messageOf(thrown)}`);
}

/** Runs `work`, and says in any refusal which file and change it concerns. */
export async function concerning<Value>(
  subject: Pick<Refusal, "path" | "index">,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (thrown) {
    throw new RefusalError({ ...subject, ...refusalOf(thrown) });
  }
}

export function throwIfRefused(reason: Refusal | undefined): void {
  if (reason) throw new RefusalError(reason);
}
