import { readFile, realpath } from "node:fs/promises";
import { dirname, join, posix, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Installation } from "./agents.js";

interface Manifest {
  readonly bin: { readonly spanedit: string };
}

/** The copy in the nearest node_modules at or above `folder`. */
async function copyFor(folder: string): Promise<string | undefined> {
  const copy = join(folder, "node_modules", "spanedit");
  if (await realpath(copy).catch(() => undefined)) return copy;
  return dirname(folder) === folder ? undefined : copyFor(dirname(folder));
}

/**
 * A project that has installed the running spanedit names it in a way that works for its whole team.
 * Any other must name the folder `home` on this machine.
 */
export async function installationFor(
  project: string,
  home: string,
): Promise<Installation & { isShared: boolean }> {
  const manifest: Manifest = JSON.parse(await readFile(join(home, "package.json"), "utf8"));
  const copy = await copyFor(project);
  if (copy !== undefined && (await realpath(copy)) === (await realpath(home))) {
    return {
      isShared: true,
      project,
      bin: posix.join(...relative(project, copy).split(sep), manifest.bin.spanedit),
      command: ["npx", "--no", "--", "spanedit"],
      specifierOf: (entry) => `spanedit/${entry}`,
    };
  }
  const bin = join(home, manifest.bin.spanedit);
  return {
    isShared: false,
    project,
    bin,
    command: ["node", bin],
    specifierOf: (entry) => pathToFileURL(join(home, "dist", `${entry}.js`)).href,
  };
}
