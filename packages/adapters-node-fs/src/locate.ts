import type { BigIntStats, Stats } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import type { Location } from "@spanedit/editor/internal";
import { ignoring } from "./system.js";

const MAX_LINKS = 40;

/** Like realpath, for a path that need not exist. A dangling link resolves to where it points. */
export async function realPathOf(absolute: string, linksLeft = MAX_LINKS): Promise<string> {
  const real = await fs.realpath(absolute).catch(ignoring("ENOENT", "ENOTDIR"));
  const folder = path.dirname(absolute);
  if (real !== undefined || folder === absolute) return real ?? absolute;
  const realFolder = await realPathOf(folder, linksLeft);
  const candidate = path.join(realFolder, path.basename(absolute));
  const target = await fs.readlink(candidate).catch(ignoring("ENOENT", "ENOTDIR", "EINVAL"));
  if (target === undefined) return candidate;
  if (linksLeft === 0) throw Object.assign(new Error("too many links"), { code: "ELOOP" });
  return realPathOf(path.resolve(realFolder, target), linksLeft - 1);
}

export function identityOf({ dev, ino }: BigIntStats | Stats): string {
  return `${dev}:${ino}`;
}

export async function locate(root: string, spelled: string): Promise<Location> {
  const absolute = path.resolve(root, spelled);
  const [realRoot, real, entry] = await Promise.all([
    realPathOf(root),
    realPathOf(absolute),
    fs.lstat(absolute).catch(ignoring("ENOENT", "ENOTDIR")),
  ]);
  const way = path.relative(realRoot, real);
  const names = way.split(path.sep);
  const relative = names[0] === ".." || path.isAbsolute(way) ? undefined : names.join("/");
  return { spelled, absolute, real, relative, isLink: entry?.isSymbolicLink() ?? false };
}

/** Whether `to` names the file `from` only because the disk ignores case or Unicode form. */
export async function isRespelling(from: Location, to: Location): Promise<boolean> {
  const plainly = ({ absolute }: Location): string => absolute.normalize().toLowerCase();
  if (from.absolute === to.absolute || plainly(from) !== plainly(to)) return false;
  const source = await fs.lstat(from.absolute, { bigint: true });
  const destination = await fs.lstat(to.absolute, { bigint: true }).catch(ignoring("ENOENT"));
  if (!destination || identityOf(destination) !== identityOf(source)) return false;
  const names = await fs.readdir(path.dirname(to.absolute));
  return !names.includes(path.basename(to.absolute));
}
