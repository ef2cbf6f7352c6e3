// Lets spanedit's own listeners see a project as it stands just before a batch is written.

import type { Call } from "../call/call.js";
import { walk } from "../call/walk.js";
import { slashed } from "../storage/paths.js";
import { untilAborted } from "../support/abort.js";
import type { CommittedFile } from "../types/listener.js";

/** The key of a listener's LookAhead. Its `diagnose` later gets the same array of files. */
export const LOOK_AHEAD: unique symbol = Symbol.for("spanedit.lookAhead");

export interface ProjectFile {
  /** From the root. */
  readonly path: string;
  readonly absolutePath: string;
  /**
   * Returns undefined for a link, and for a file that is not text or is too large. It does not
   * count as a read.
   */
  text(): Promise<string | undefined>;
}

/** The files under the root that are neither ignored nor denied. A folder's path ends in "/". */
export type ListProject = (takes: (path: string) => boolean) => Promise<ProjectFile[]>;

/** The write waits for it, so it must bound its own time. */
export type LookAhead = (
  files: readonly CommittedFile[],
  listProject: ListProject,
) => Promise<void>;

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

export async function letListenersLookAhead(
  call: Call,
  files: readonly CommittedFile[],
): Promise<void> {
  const looks = (call.options.listeners ?? []).flatMap((listener): LookAhead[] =>
    [Reflect.get(listener, LOOK_AHEAD) ?? []].flat(),
  );
  if (looks.length === 0) return;
  const looking = looks.map(async (look) => look(files, (takes) => listProject(call, takes)));
  await untilAborted(Promise.allSettled(looking), call.signal);
}
