import type { ErrorCode, Refusal } from "@spanedit/core";

/**
 * Only another path could fix these refusals. UNSUPPORTED_ENCODING is not among them, since a later
 * `encoding` field may fix it.
 */
export const ABOUT_THE_FILE: readonly ErrorCode[] = [
  "OUTSIDE_ROOT",
  "PERMISSION_DENIED",
  "FILE_NOT_FOUND",
  "NOT_A_FILE",
  "NOT_READ",
  "STALE_CONTENT",
];

export function isAboutTheFile({ code }: Refusal): boolean {
  return ABOUT_THE_FILE.includes(code);
}
