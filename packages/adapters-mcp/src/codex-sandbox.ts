// Codex runs an MCP server outside its sandbox. A server that asks is told the sandbox's rules
// with each call, and must keep to them by itself.

import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Gate } from "@spanedit/editor/internal";

/** The capability that asks for the rules, and the key under which they come. */
export const SANDBOX_STATE: string = "codex/sandbox-state-meta";

interface Entry {
  readonly path?: { readonly path?: string; readonly value?: { readonly kind?: string } };
  readonly access?: string;
}

interface SandboxState {
  readonly permissionProfile?: {
    readonly file_system?: { readonly type?: string; readonly entries?: readonly Entry[] };
  };
}

/** An entry may name what does not exist yet, under a link. */
function resolved(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await resolved(parent), basename(path)),
  );
}

/** Undefined for a kind of entry that names no one folder. */
async function folderOf({ path: place }: Entry, path: string): Promise<string | undefined> {
  const special = new Map([
    ["root", parse(path).root],
    ["slash_tmp", "/tmp"],
    ["tmpdir", tmpdir()],
  ]);
  const named = place?.path?.startsWith("file:") ? fileURLToPath(place.path) : place?.path;
  const folder = named ?? special.get(place?.value?.kind ?? "");
  return folder && resolved(folder);
}

/** The entry for the nearest folder above the path decides, and of two for one folder the stricter. */
async function accessTo(path: string, entries: readonly Entry[]): Promise<string | undefined> {
  let nearest: { length: number; access: string | undefined } | undefined;
  const leniency = ({ access = "" }: Entry): number => ["read", "write"].indexOf(access);
  for (const entry of entries.toSorted((one, other) => leniency(other) - leniency(one))) {
    const folder = await folderOf(entry, path);
    if (folder === undefined || folder.length < (nearest?.length ?? 0)) continue;
    if (`${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : `${folder}${sep}`))
      nearest = { length: folder.length, access: entry.access };
  }
  return nearest?.access;
}

/** Undefined if the client names no sandbox, or one that leaves files alone. */
export function sandboxGateOf(meta: Readonly<Record<string, unknown>> = {}): Gate | undefined {
  const state = meta[SANDBOX_STATE] as SandboxState | undefined;
  const rules = state?.permissionProfile?.file_system;
  if (rules?.type !== "restricted") return undefined;
  return {
    async permit({ real }, wanted) {
      const access = await accessTo(real, rules.entries ?? []);
      const isAllowed = access === "write" || access === wanted;
      return isAllowed || `The sandbox does not let you ${wanted} it.`;
    },
  };
}
