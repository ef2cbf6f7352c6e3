import type { BigIntStats } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { foldedPath, type Location, resolveDots } from "@spanedit/editor/internal";
import { ignoring } from "./calls.js";
import { disk } from "./disk.js";

const MAX_LINKS = 40;

/** Joins as the system would on opening the path. Only Windows resolves ".." before links. */
async function absolutePath(folder: string, way: string, linksLeft: number): Promise<string> {
  if (path.sep !== "/") return path.resolve(folder, way);
  return resolveDots(folder, way, (parent) => followLinks(parent, linksLeft));
}

async function followLinks(absolute: string, linksLeft: number): Promise<string> {
  const real = await disk.realpath(absolute).catch(ignoring("ENOENT", "ENOTDIR"));
  const folder = path.dirname(absolute);
  if (real !== undefined || folder === absolute) return real ?? absolute;
  const realFolder = await followLinks(folder, linksLeft);
  const candidate = path.join(realFolder, path.basename(absolute));
  const target = await disk.readlink(candidate).catch(ignoring("ENOENT", "ENOTDIR", "EINVAL"));
  if (target === undefined) return candidate;
  if (linksLeft === 0) throw Object.assign(new Error("too many links"), { code: "ELOOP" });
  return followLinks(await absolutePath(realFolder, target, linksLeft - 1), linksLeft - 1);
}

/** Like realpath, for a path that need not exist. A dangling link resolves to where it points. */
export async function realPathOf(anyPath: string): Promise<string> {
  const start = path.isAbsolute(anyPath) ? path.sep : process.cwd();
  return followLinks(await absolutePath(start, anyPath, MAX_LINKS), MAX_LINKS);
}

export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** The way from `folder` to `target`, with forward slashes. Undefined if it leaves the folder. */
export function pathInside(folder: string, target: string): string | undefined {
  const way = path.relative(folder, target);
  const names = way.split(path.sep);
  return names[0] === ".." || path.isAbsolute(way) ? undefined : names.join("/");
}

export async function locate(
  root: string,
  realRoot: Promise<string>,
  asGiven: string,
): Promise<Location> {
  // A root with ".." in it may not be where its spelling says.
  const start = root.includes("..") ? await realRoot : path.resolve(root);
  const resolving = absolutePath(start, asGiven, MAX_LINKS);
  const [top, absolute, real, entry] = await Promise.all([
    realRoot,
    resolving,
    resolving.then((resolved) => followLinks(resolved, MAX_LINKS)),
    resolving.then((resolved) => disk.lstatIfAny(resolved).catch(ignoring("ENOTDIR"))),
  ]);
  const isLink = entry?.isSymbolicLink() ?? false;
  return { asGiven, absolute, real, relative: pathInside(top, real), isLink };
}

/** Whether the folder lists the file in just this spelling. A disk may take others for it too. */
export async function isListedAs(file: string): Promise<boolean> {
  return (await fs.readdir(path.dirname(file))).includes(path.basename(file));
}

/** Whether `to` names the file `from` only because the disk ignores case or Unicode form. */
export async function isCaseOnlyRename(from: Location, to: Location): Promise<boolean> {
  if (from.absolute === to.absolute) return false;
  if (foldedPath(from.absolute) !== foldedPath(to.absolute)) return false;
  const source = await disk.lstatIfAny(from.absolute);
  const destination = await disk.lstatIfAny(to.absolute);
  if (!source || !destination || identityOf(destination) !== identityOf(source)) return false;
  return !(await isListedAs(to.absolute));
}
