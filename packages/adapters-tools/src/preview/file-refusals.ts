import type { ErrorCode, Refusal } from "@spanedit/core";

/** No field but a path can mend these. */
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
