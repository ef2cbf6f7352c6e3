import { codePointOf, differingLength, makeRefusal, RefusalError } from "@spanedit/core/internal";

const MAX_DEPTH = 8;

/** Gives the same result for names that a person would take to be the same. */
function comparableName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[\s\p{Cf}]|\/$/gu, "");
}

function distance(wanted: string, name: string): number {
  const differing = differingLength(wanted, name);
  const stemOf = (full: string): string => full.replace(/(?<=.)\.[^.]*$/, "");
  if (stemOf(wanted) === stemOf(name)) return Math.min(differing, 2);
  return differing < stemOf(wanted).length ? differing : Infinity;
}

function closest(wanted: string, names: readonly string[]): string | undefined {
  if (names.includes(wanted)) return wanted;
  let best: string | undefined;
  let bestDistance = 3;
  for (const name of names.toSorted()) {
    const difference = distance(comparableName(wanted), comparableName(name));
    if (difference >= bestDistance) continue;
    best = name;
    bestDistance = difference;
  }
  return best;
}

/**
 * Finds the existing path that `path` most resembles, correcting one name at a time from the top.
 */
async function similarPath(
  path: string,
  namesIn: (folder: string) => Promise<string[] | undefined>,
  depth = 0,
): Promise<string | undefined> {
  const name = /[^\\/]+[\\/]?$/.exec(path.slice(-300))?.[0];
  if (name === undefined || depth > MAX_DEPTH) return undefined;
  let folder: string | undefined = path.slice(0, -name.length);
  let names = await namesIn(folder);
  if (!names) {
    folder = await similarPath(folder, namesIn, depth + 1);
    names = folder === undefined ? undefined : await namesIn(folder);
  }
  const wantsFolder = depth > 0;
  const sameKind = names?.filter((other) => other.endsWith("/") === wantsFolder) ?? [];
  const found = closest(name.replace(/\\$/, "/"), sameKind);
  return found === undefined ? undefined : folder + found;
}

/** Two names can look the same, and then a suggestion alone would be no help. */
function unseenDifference(sent: string, onDisk: string): string {
  if (comparableName(sent) !== comparableName(onDisk)) return "";
  const sentCharacters = [...sent];
  const diskCharacters = [...onDisk];
  const index = diskCharacters.findIndex((character, at) => character !== sentCharacters[at]);
  const own = diskCharacters[index] ?? "";
  const other = sentCharacters[index] ?? "";
  if (/^[ -~]*$/.test(own + other)) return "";
  return ` That name has U+${codePointOf(own)} where yours has U+${codePointOf(other)}.`;
}

export async function fileNotFound(
  list: (folder: string) => Promise<string[]>,
  path: string,
  remark: string,
): Promise<RefusalError> {
  const namesIn = (folder: string): Promise<string[] | undefined> =>
    list(folder || ".").catch(() => undefined);
  const neighbour = await similarPath(path.replaceAll("\\", "/"), namesIn);
  const advice =
    neighbour === undefined || neighbour === path
      ? `Check the path. ${remark}`.trimEnd()
      : `Did you mean "${neighbour}"?${unseenDifference(path, neighbour)}`;
  return new RefusalError(makeRefusal("FILE_NOT_FOUND", `There is no file "${path}". ${advice}`));
}
