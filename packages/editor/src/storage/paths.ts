// Paths for file systems that are not Node's. A drive letter makes backslashes separators too.

const DRIVE = /^[A-Za-z]:[\\/]/;
const LOCK_FOLDER_NAME = /^\.spanedit-[0-9a-f]{12}$/i;

export function hasDrive(path: string): boolean {
  return DRIVE.test(path);
}

/** Whether `name` is of the kind that the local disk gives its lock folders. */
export function isLockFolderName(name: string): boolean {
  return LOCK_FOLDER_NAME.test(name);
}

/**
 * Gives the same result for all spellings of a path on a disk that ignores case and Unicode form.
 */
export function foldedPath(path: string): string {
  return path.normalize().toLowerCase();
}

/** The folders that `path` lies in, outermost first, without the top one. */
export function foldersAbove(path: string): string[] {
  const separators = [...path.matchAll(hasDrive(path) ? /[\\/]/g : /(?!^)\//g)];
  return separators.map(({ index }) => path.slice(0, index));
}

function withSlashes(path: string, root: string): string {
  return DRIVE.test(root) ? path.replaceAll("\\", "/") : path;
}

/** An absolute path of any system, with forward slashes. */
export function slashed(absolute: string): string {
  const isOfWindows = hasDrive(absolute) || absolute.startsWith("\\\\");
  return normalisePath("", isOfWindows ? absolute.replaceAll("\\", "/") : absolute);
}

export function isAbsolute(path: string): boolean {
  return path.startsWith("/") || DRIVE.test(path);
}

/** Joins `path` to `root` unless it is absolute, and resolves "." and "..". */
export function normalisePath(root: string, path: string): string {
  const way = withSlashes(path, root);
  const whole = isAbsolute(way) || root === "" ? way : `${withSlashes(root, root)}/${way}`;
  const top = /^(?:[A-Za-z]:)?\//.exec(whole)?.[0] ?? "";
  const names: string[] = [];
  for (const name of whole.slice(top.length).split("/")) {
    if (name === "" || name === ".") continue;
    const climbsOut = names.length === 0 || names.at(-1) === "..";
    if (name !== ".." || (climbsOut && top === "")) names.push(name);
    else names.pop();
  }
  return top + names.join("/");
}

/**
 * Like normalisePath, but as a POSIX system does it: ".." leaves the folder that a link leads to.
 */
export async function resolveDots(
  root: string,
  path: string,
  realPath: (folder: string) => Promise<string>,
): Promise<string> {
  let resolved = isAbsolute(path) ? "" : root;
  let resolvedUntil = 0;
  for (const { index } of path.matchAll(/(?<=^|\/)\.\.(?=\/|$)/g)) {
    const folder = normalisePath(resolved, path.slice(resolvedUntil, index) || ".");
    resolved = normalisePath(await realPath(folder), "..");
    // One dot is kept, so that a slash after the dots does not start an absolute path.
    resolvedUntil = index + 1;
  }
  return normalisePath(resolved, path.slice(resolvedUntil));
}

/**
 * The relative path from `root` to `path`, which must both be normalised. Undefined if it leaves
 * the root.
 */
export function pathFrom(root: string, path: string): string | undefined {
  if (path === root) return "";
  const prefix = root === "" || root.endsWith("/") ? root : `${root}/`;
  const relative = path.slice(prefix.length);
  const leaves = !path.startsWith(prefix) || isAbsolute(relative) || /^\.\.(?:\/|$)/.test(relative);
  return leaves ? undefined : relative;
}
