import { dirname } from "node:path";
import { promisify } from "node:util";

const MAX_OUTPUT_BYTES = 1 << 28;
const TIMEOUT_MS = 60_000;

/** Inside a git hook these name the hook's repository, whatever folder git is asked about. */
const OF_ONE_REPOSITORY = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

/**
 * Asks git, since its answer depends on its index and on settings in many places. Undefined if git
 * is missing, or the folder is no part of a work tree.
 */
export async function ignoredByGit(
  folder: string,
  signal: AbortSignal | undefined,
): Promise<string[] | undefined> {
  // Loaded on demand, since it takes as long as an edit.
  const { execFile } = await import("node:child_process");
  // A file system monitor is a command that a repository's settings could make git run.
  const options = ["-C", folder, "-c", "core.fsmonitor=", "ls-files", "-z"];
  const listing = promisify(execFile)(
    "git",
    [...options, "--others", "--ignored", "--exclude-standard", "--directory"],
    {
      // Windows looks for a program in the current folder first, and a model may have written there.
      cwd: dirname(process.execPath),
      env: { ...process.env, ...OF_ONE_REPOSITORY },
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout: TIMEOUT_MS,
      windowsHide: true,
      ...(signal && { signal }),
    },
  );
  const paths = await listing.then(
    ({ stdout }) => stdout.split("\0"),
    () => undefined,
  );
  return paths?.includes("./") ? undefined : paths;
}
