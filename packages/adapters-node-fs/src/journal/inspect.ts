import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { bytesOf } from "../system/durable.js";
import { versionOf } from "../system/hashing.js";
import { identityOf } from "../system/paths.js";
import type { Step } from "./steps.js";

/** What stands at a path just now. */
export interface Entry {
  readonly id: string;
  readonly isFile: boolean;
  readonly hasOtherLinks: boolean;
  /** Null for what is not a file. */
  version(): Promise<string | null>;
}

/** Undefined if nothing is there. It follows no link. */
export async function inspect(file: string): Promise<Entry | undefined> {
  const stats = await disk.lstatIfAny(file).catch(ignoring("ENOTDIR"));
  if (!stats) return undefined;
  let version: Promise<string> | undefined;
  return {
    id: identityOf(stats),
    isFile: stats.isFile(),
    hasOtherLinks: stats.nlink > 1n,
    async version() {
      if (!stats.isFile()) return null;
      version ??= versionOf(bytesOf(file));
      return version;
    },
  };
}

/** Whether the step's path is as the step leaves it. */
export async function isAsLeftBy(step: Step, current: Entry | undefined): Promise<boolean> {
  if (!current) return step.kind === "remove";
  return (await current.version()) === step.after;
}
