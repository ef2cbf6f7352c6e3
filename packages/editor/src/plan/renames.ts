import type { FileChange, Rename, Update } from "./change-set.js";

function directly(file: Update): Rename {
  return { file, from: file.before.location, to: file.after.location };
}

/** Orders the moves so that each goes to a name that is free by then. */
export function renamesOf(files: readonly FileChange[]): Rename[] {
  const unordered = new Map<string, Update>();
  for (const file of files) {
    if (file.action === "moved") unordered.set(file.before.location.real, file);
  }
  const chains: Rename[][] = [];
  for (const [origin, first] of unordered) {
    unordered.delete(origin);
    // Each of these files occupies the destination of the one before it.
    const inTheWay: Update[] = [];
    let destination = first.after.location.real;
    for (let next = unordered.get(destination); next; next = unordered.get(destination)) {
      unordered.delete(destination);
      inTheWay.push(next);
      destination = next.after.location.real;
    }
    const clearing = inTheWay.reverse().map(directly);
    const own = directly(first);
    const isCycle = inTheWay.length > 0 && destination === origin;
    chains.push(
      isCycle
        ? [{ ...own, to: "spare" }, ...clearing, { ...own, from: "spare" }]
        : [...clearing, own],
    );
  }
  return chains.flat();
}
