import fs from "node:fs";
import path from "node:path";
import { createEditor } from "spanedit";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { projectWith } from "./batches.ts";
import { intercepting } from "./calls.ts";

const OWNER = /^[0-9a-f]{8}-\d+-\d+-(?=[0-9a-f]{12}$)/;
const CHANGING_CALL = /^(?:rename|link|unlink|discard|rm|mkdir|rmdir|write|truncate)$/;

/** A copy with its hard links, in which every owner of a lock is long dead. */
export function copyAsCrashed(root) {
  const copy = folderWith();
  const copiesByInode = new Map();
  for (const name of fs.readdirSync(root, { recursive: true }).sort()) {
    const stats = fs.lstatSync(`${root}/${name}`);
    const target = path.join(
      copy,
      path.dirname(name),
      path.basename(name).replace(OWNER, "00000000-1-1-"),
    );
    if (stats.isDirectory()) fs.mkdirSync(target);
    else if (copiesByInode.has(stats.ino)) fs.linkSync(copiesByInode.get(stats.ino), target);
    else fs.copyFileSync(`${root}/${name}`, target);
    copiesByInode.set(stats.ino, target);
    fs.utimesSync(target, 0, 0);
  }
  return copy;
}

/** A copy of `root` in each state that a kill during `work` could leave. */
export async function crashesDuring(root, work) {
  const crashes = [];
  await intercepting((name, _, proceed) => {
    if (CHANGING_CALL.test(name)) crashes.push(copyAsCrashed(root));
    return proceed();
  }, work);
  return crashes;
}

export const scratchFiles = (root, pattern) =>
  Object.keys(contentsOf(root))
    .filter((name) => name.includes(".spanedit-") && pattern.test(name))
    .map((name) => `${root}/${name}`);

/** The files that a person sees. */
export const visibleIn = (root) =>
  Object.fromEntries(
    Object.entries(contentsOf(root)).filter(
      ([name, text]) => !name.includes(".spanedit-") && text !== null,
    ),
  );

/** The batch's folder as a kill leaves it after the last step, just before the commit. */
export async function crashedBeforeCommit({ before, changes }, options = {}) {
  const root = projectWith(before);
  const crashes = [];
  await intercepting(
    (name, [from], proceed) => {
      if (name === "rename" && from.endsWith(".journal")) crashes.push(copyAsCrashed(root));
      return proceed();
    },
    () => createEditor({ root, ...options }).apply(changes),
  );
  return crashes.at(-1);
}
