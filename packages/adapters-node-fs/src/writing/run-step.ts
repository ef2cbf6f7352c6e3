import { inspect } from "../journal/inspect.js";
import type { PlacedStep } from "../journal/steps.js";
import { ignoring } from "../system/calls.js";
import { disk } from "../system/disk.js";
import { overwrite, placeAtFreeName, rename } from "../system/durable.js";

/** Every kind but "overwrite" is one call of the system, which happens wholly or not at all. */
export async function runStep(step: PlacedStep): Promise<void> {
  const { kind, path, staged, backup, to = path } = step;
  switch (kind) {
    case "makeFolder":
      return disk.mkdir(path).catch(ignoring("EEXIST"));
    case "create":
      return placeAtFreeName(staged, path);
    case "replace":
      return rename(staged, path);
    case "overwrite":
      return overwrite(path, staged);
    case "remove":
      // The file is renamed away, because a rename is retried when an open handle blocks it. A
      // removal has no new content, so its staged name is free.
      return rename(path, (await inspect(backup)) ? staged : backup);
    case "rename":
      return rename(path, to);
  }
}
