import { spawnSync } from "node:child_process";

/** Whether a program that npm cannot install runs here. */
export function canRun(program, args) {
  return spawnSync(program, args).status === 0;
}
