// Real changes from a repository's history, as a model could have sent them.

import { execFileSync } from "node:child_process";

const MAX_FILE_LENGTH = 200_000;
const MAX_FILES_OF_A_COMMIT = 4;
const MAX_HUNKS_OF_A_FILE = 4;

function git(repository, ...args) {
  return execFileSync("git", ["-C", repository, ...args], {
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "ignore"],
  });
}

/** Undefined for a file that is absent from the snapshot, large, binary or not UTF-8. */
function textOf(repository, blob) {
  if (/^0+$/.test(blob)) return "";
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(
      git(repository, "cat-file", "blob", blob),
    );
    return text.length > MAX_FILE_LENGTH || text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** A repeatable stand-in for Math.random. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled(items, random) {
  return items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
}

/** Yields `{ path, before, after, blobs }` for files that random commits after `since` add or change. */
export function* revisionsIn(repository, random, since = "1970-01-02") {
  const commits = git(repository, "rev-list", "--no-merges", `--since=${since}`, "HEAD")
    .toString()
    .split("\n")
    .filter(Boolean);
  for (const commit of shuffled(commits, random)) {
    const listing = git(
      repository,
      "diff-tree",
      "-r",
      "--root",
      "--diff-filter=AM",
      commit,
    ).toString();
    const entries = [...listing.matchAll(/^:\d+ 100\d+ (\w+) (\w+) \w\t([^"\n]+)$/gm)];
    for (const [, from, to, path] of shuffled(entries, random).slice(0, MAX_FILES_OF_A_COMMIT)) {
      const [before, after] = [textOf(repository, from), textOf(repository, to)];
      if (before !== undefined && after && before !== after)
        yield { path, before, after, blobs: [from, to] };
    }
  }
}

/** The hunks of a revision with `context` lines, as `{ oldText, newText, want }`, if oldText is unique. */
export function hunksOf(repository, { before, blobs }, context, random) {
  if (before === "") return [];
  const diff = git(repository, "diff", `-U${context}`, ...blobs).toString();
  const hunks = diff
    .split(/^@@.*\n/m)
    .slice(1)
    .filter((hunk) => !/^\\/m.test(hunk));
  return shuffled(hunks, random)
    .slice(0, MAX_HUNKS_OF_A_FILE)
    .flatMap((hunk) => {
      const rows = hunk.split(/(?<=\n)/);
      const without = (sign) =>
        rows
          .filter((row) => row[0] !== sign)
          .map((row) => row.slice(1))
          .join("");
      const [oldText, newText] = [without("+"), without("-")];
      const start = before.indexOf(oldText);
      if (oldText.trim() === "" || start !== before.lastIndexOf(oldText)) return [];
      return { oldText, newText, want: before.replace(oldText, () => newText) };
    });
}
