// Inside the editor a refusal is thrown. Its methods catch it at the edge, and return it.

import { type Refusal, say } from "@spanedit/core";
import {
  joinMessages,
  makeRefusal,
  messageOf,
  type PlainCode,
  RefusalError,
} from "@spanedit/core/internal";

/** Which file and which change a refusal concerns. */
export type ErrorContext = Pick<Refusal, "path" | "index">;

/** Such as EIO. Node's own codes, such as ERR_INVALID_ARG_TYPE, mean a fault in the program. */
const SYSTEM_CODE = /^(?:E[A-Z\d]+|UNKNOWN)$/;

const SYSTEM_ERRORS: ReadonlyMap<string, readonly [PlainCode, string]> = new Map([
  ["ENOENT", ["FILE_NOT_FOUND", "There is no such file or folder."]],
  ["EEXIST", ["FILE_EXISTS", "Something else has taken this name."]],
  ["EISDIR", ["NOT_A_FILE", "This is a folder, not a file."]],
  ["ENOTDIR", ["NOT_A_FILE", "A name in this path is a file, not a folder."]],
  ["ELOOP", ["NOT_A_FILE", "Its symbolic links form a loop."]],
  ["ENAMETOOLONG", ["INVALID_INPUT", "A name in this path is too long."]],
  ["EACCES", ["PERMISSION_DENIED", "Permission to the file or its folder is denied."]],
  ["EPERM", ["PERMISSION_DENIED", "Permission to the file or its folder is denied."]],
  ["EROFS", ["PERMISSION_DENIED", "The file system is read-only."]],
  ["ENOSPC", ["IO_ERROR", "The disk is full."]],
  ["EDQUOT", ["IO_ERROR", "The disk quota is used up."]],
  ["EFBIG", ["IO_ERROR", "The file would exceed the limit on file size."]],
]);

/** The `code` of a system error, such as "ENOENT". It never throws, whatever was thrown. */
export function codeOf(thrown: unknown): string | undefined {
  try {
    const hasCode = typeof thrown === "object" && thrown !== null && "code" in thrown;
    return hasCode ? String(thrown.code) : undefined;
  } catch {
    return undefined;
  }
}

/** Converts what a file system threw into a refusal, whether or not it has a code. */
export function toFileSystemRefusal(thrown: unknown): Refusal {
  if (thrown instanceof RefusalError) return thrown.refusal;
  const code = codeOf(thrown) ?? "";
  const known = SYSTEM_ERRORS.get(code);
  if (known) return makeRefusal(known[0], `${known[1]} (${code})`);
  return makeRefusal("IO_ERROR", `The file system failed: ${messageOf(thrown)}`);
}

/**
 * Converts anything that was thrown into a refusal. What is neither a refusal nor a system error is
 * reported as a bug.
 */
export function toRefusal(thrown: unknown): Refusal {
  if (thrown instanceof RefusalError || SYSTEM_CODE.test(codeOf(thrown) ?? "")) {
    return toFileSystemRefusal(thrown);
  }
  const message = `An internal error stopped the call, and nothing was changed. Its cause: `;
  return makeRefusal("INTERNAL_ERROR", message + messageOf(thrown));
}

/** Runs `work`, and says in any refusal which file and change it concerns. */
export async function withErrorContext<Value>(
  context: ErrorContext | undefined,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (thrown) {
    throw new RefusalError({ ...context, ...toRefusal(thrown) });
  }
}

export function throwIfRefused(reason: Refusal | undefined): void {
  if (reason) throw new RefusalError(reason);
}

/** A file that a rollback could not restore, and why. */
export interface Unrestored {
  readonly path: string;
  readonly problem: string;
}

/** The error of a commit that failed. It lists the files that its rollback left changed. */
export function commitFailure(cause: Refusal, unrestored: readonly Unrestored[]): RefusalError {
  if (unrestored.length === 0) return new RefusalError(cause);
  const rows = [
    say`${cause} These files could not be restored, and stand changed:`,
    ...unrestored.map(({ path, problem }) => `${path}: ${problem}`),
  ];
  const message = joinMessages(rows, "\n");
  const changedPaths = [...new Set(unrestored.map(({ path }) => path))];
  return new RefusalError({ ...cause, ...makeRefusal("IO_ERROR", message), changedPaths });
}
