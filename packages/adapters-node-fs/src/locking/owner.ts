import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "@spanedit/editor/internal";
import { randomDigits, shortHash } from "../system/hashing.js";

// An owner's name is MACHINE-PID-STARTED-RANDOM, so the name alone is enough to check whether its
// process is alive.
const OWNER_NAME = /^([0-9a-f]{8})-(\d+)-(\d+)-[0-9a-f]{12}$/;

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/** A process's state and start time, on Linux. They expose zombies and reused ids. */
function statusOf(pid: number): { state: string; started: string } | undefined {
  const status = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  const [state, started] = [fields[0], fields[19]];
  return state && started ? { state, started } : undefined;
}

let thisMachine: string | undefined;

/** Process ids mean something only within one host and one container. */
function machine(): string {
  thisMachine ??= shortHash(hostname() + orEmpty(() => readlinkSync("/proc/self/ns/pid")), 8);
  return thisMachine;
}

let thisProcess: string | undefined;

export function newOwnerName(): string {
  thisProcess ??= `${machine()}-${process.pid}-${statusOf(process.pid)?.started ?? 0}`;
  return `${thisProcess}-${randomDigits(12)}`;
}

export function isOwnerName(name: string): boolean {
  return OWNER_NAME.test(name);
}

/** Owners in this process that are done, but whose entry could not be removed. */
const abandoned = new Set<string>();

export function abandon(ownerName: string): void {
  abandoned.add(ownerName);
}

/** "elsewhere": the owner runs on another host or in another container, so nothing is known. */
export function livenessOf(ownerName: string): "alive" | "dead" | "elsewhere" {
  if (abandoned.has(ownerName)) return "dead";
  const [, ownerMachine, pid, started] = OWNER_NAME.exec(ownerName) ?? [];
  if (ownerMachine !== machine()) return "elsewhere";
  const status = statusOf(Number(pid));
  if (status) return status.state !== "Z" && status.started === started ? "alive" : "dead";
  try {
    process.kill(Number(pid), 0);
    return "alive";
  } catch (thrown) {
    return codeOf(thrown) === "ESRCH" ? "dead" : "alive";
  }
}
