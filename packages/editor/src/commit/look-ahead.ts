// Lets listeners see a project as it stands just before a batch is written.

import type { Call } from "../call/call.js";
import { walk } from "../call/walk.js";
import { slashed } from "../storage/paths.js";
import { untilAborted } from "../support/abort.js";
import type { CommittedFile, ProjectFile } from "../types/listener.js";

async function textOf({ storage, access }: Call, path: string): Promise<string | undefined> {
  const location = await storage.locate(`./${path}`);
  if (location.isLink || (await access.isDenied(location))) return undefined;
  const file = await storage.open(location);
  return file?.isBinary || file?.undecodable ? undefined : file?.content.text;
}

async function listProject(call: Call, takes: (path: string) => boolean): Promise<ProjectFile[]> {
  const root = slashed((await call.storage.locate(".")).real).replace(/\/$/, "");
  return (await walk(call, { takes, mayTakeIn: takes })).map((path) => ({
    path,
    absolutePath: `${root}/${path}`,
    text: () => textOf(call, path).catch(() => undefined),
  }));
}

export function hasLookers({ options }: Call): boolean {
  return options.listeners?.some(({ lookAhead }) => lookAhead) ?? false;
}

export async function letListenersLookAhead(
  call: Call,
  files: readonly CommittedFile[],
): Promise<void> {
  const looking = (call.options.listeners ?? []).map(async (listener) =>
    listener.lookAhead?.(files, (takes) => listProject(call, takes)),
  );
  await untilAborted(Promise.allSettled(looking), call.signal);
}
