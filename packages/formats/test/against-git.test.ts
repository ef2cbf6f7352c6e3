import { expect, test } from "vitest";
import { filesAfter } from "./applying.ts";
import { gitApplier, merged, revisions, tally, withDiffs } from "./revisions.ts";

const WIDTHS = [0, 1, 2, 3, 7].map((width) => ["diff", `-U${width}`]);
const PREFIXES = [
  ["diff", "--no-prefix"],
  ["-c", "diff.mnemonicPrefix=true", "diff"],
  ["diff", "--src-prefix=old/", "--dst-prefix=new/"],
  ["diff", "--full-index"],
  ["diff", "--function-context"],
  ["-c", "diff.suppressBlankEmpty=true", "diff"],
];

/** What a model writes has no hashes to check the line numbers by. */
const withoutIndex = (diff) => diff.replace(/^index .*\n/m, "");

/** Undefined for a refusal. */
async function textAfter(path, text, diff) {
  const result = await filesAfter({ [path]: text }, diff);
  expect(result.code, diff).not.toBe("INTERNAL_ERROR");
  return result[path];
}

test("a diff gives the bytes that it was made from, at every width and with every prefix", async () => {
  const outcomes = tally("as made");
  for (const { path, before, after, diff } of withDiffs(revisions(660), [...WIDTHS, ...PREFIXES])) {
    expect(await textAfter(path, before, diff), diff).toBe(after);
    const unproven = await textAfter(path, before, withoutIndex(diff));
    expect([after, undefined], JSON.stringify({ before, diff })).toContain(unproven);
    outcomes.add(unproven === undefined ? "refused without its index" : "applied");
  }
  outcomes.print();
  expect(outcomes.counts["refused without its index"] ?? 0).toBeLessThan(
    outcomes.counts.applied / 10,
  );
});

test("a diff that is sent twice is refused, or does what git does", async () => {
  const gitApply = gitApplier();
  const outcomes = tally("sent twice");
  for (const { path, after, diff } of withDiffs(revisions(400), WIDTHS)) {
    expect(await textAfter(path, after, diff), diff).toBeUndefined();
    const again = await textAfter(path, after, withoutIndex(diff));
    outcomes.add(again === undefined ? "refused" : "applied without its index");
    if (again === undefined) continue;
    expect(again, JSON.stringify({ after, diff })).toBe(gitApply(path, after, diff));
  }
  outcomes.print();
});

test("a diff that is cut at any row is refused, unless it has no index line and looks whole", async () => {
  const gitApply = gitApplier();
  const outcomes = tally("cut");
  for (const { path, before, after, diff } of withDiffs(revisions(100), WIDTHS)) {
    const rows = diff.split(/(?<=\n)/);
    for (let count = 1; count < rows.length; count++) {
      const cut = rows.slice(0, count).join("");
      expect([after, undefined], cut).toContain(await textAfter(path, before, cut));

      const unproven = await textAfter(path, before, withoutIndex(cut));
      const wholeHunks = diff.slice(0, `${diff}@@ `.indexOf("\n@@ ", cut.length - 1) + 1);
      if (unproven === undefined) outcomes.add("refused");
      else if (unproven === gitApply(path, before, cut)) outcomes.add("as git");
      else if (unproven === gitApply(path, before, wholeHunks)) outcomes.add("lost only context");
      else {
        expect(rows[count], JSON.stringify({ before, cut, diff })).toMatch(/^\\/);
        expect(unproven.trimEnd()).toBe(after.trimEnd());
        outcomes.add("lost only the mark of the last line");
      }
    }
  }
  outcomes.print();
  expect(outcomes.counts.refused).toBeGreaterThan(100);
});

test("a diff without its final line break applies, and one that is cut inside its last row does not", async () => {
  for (const { path, before, after, diff } of withDiffs(revisions(100), WIDTHS)) {
    expect(await textAfter(path, before, diff.slice(0, -1)), diff).toBe(after);
    expect([after, undefined], diff).toContain(await textAfter(path, before, diff.slice(0, -2)));
  }
});

test("on a file that has changed since, a diff gives git's bytes or those of a merge", async () => {
  const gitApply = gitApplier();
  const outcomes = tally("drifted");
  for (const pair of withDiffs(revisions(300), WIDTHS)) {
    const { path, drifted, diff } = pair;
    const gits = gitApply(path, drifted, diff);
    // Git takes a line break from the middle of a file, and joins two lines, where we go by its end.
    if (diff.endsWith("end of file\n") && gits?.endsWith("\n")) continue;
    for (const sent of [diff, withoutIndex(diff)]) {
      const ours = await textAfter(path, drifted, sent);
      if (ours === undefined) outcomes.add(gits === undefined ? "both refused" : "only we refused");
      else if (ours === gits) outcomes.add("as git");
      else if (gits === undefined) outcomes.add("only git refused");
      else {
        // Git takes the nearest of several places, and we the one under the hunk's heading.
        expect(ours, JSON.stringify({ drifted, sent })).toBe(merged(pair));
        outcomes.add("as a merge, and git is wrong");
      }
    }
  }
  outcomes.print();
  expect(outcomes.counts["as git"]).toBeGreaterThan(100);
});
