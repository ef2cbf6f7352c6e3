// Paths for file systems that are not Node's. A drive letter makes backslashes separators too.

const DRIVE = /^[A-Za-z]:[\\/]/;

function withSlashes(path: string, root: string): string {
  return DRIVE.test(root) ? path.replaceAll("\\", "/") : path;
}

function isAbsolute(path: string): boolean {
  return path.startsWith("/") || DRIVE.test(path);
}

/** Joins `path` to `root` unless it is absolute, and resolves "." and "..". */
export function normalisePath(root: string, path: string): string {
  const spelled = withSlashes(path, root);
  const whole =
    isAbsolute(spelled) || root === "" ? spelled : `${withSlashes(root, root)}/${spelled}`;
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

/** The way from `root` to `path`, both normalised. Undefined if it leaves the root. */
export function pathFrom(root: string, path: string): string | undefined {
  if (path === root) return "";
  const prefix = root === "" || root.endsWith("/") ? root : `${root}/`;
  const relative = path.slice(prefix.length);
  const leaves = !path.startsWith(prefix) || isAbsolute(relative) || /^\.\.(?:\/|$)/.test(relative);
  return leaves ? undefined : relative;
}
