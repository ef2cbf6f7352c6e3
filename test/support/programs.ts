import { spawnSync } from "node:child_process";

/** Whether a program that npm cannot install runs here. Under .ci/run its test fails, and is not skipped. */
export function canRun(program, args) {
  return Boolean(process.env.REQUIRE_PROGRAMS) || spawnSync(program, args).status === 0;
}
