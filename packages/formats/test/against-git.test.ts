import { expect, test } from "vitest";
import { filesAfter } from "./applying.ts";
import { gitApplier, revisions, tally, withDiffs } from "./revisions.ts";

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

test("a diff that is cut at any row is refused, or does what git does", async () => {
  const gitApply = gitApplier();
  const outcomes = tally("cut");
  for (const { path, before, after, diff } of withDiffs(revisions(100), WIDTHS)) {
    const rows = diff.split(/(?<=\n)/);
    for (let count = 1; count < rows.length; count++) {
      const cut = rows.slice(0, count).join("");
      expect([after, undefined], cut).toContain(await textAfter(path, before, cut));
      const unproven = await textAfter(path, before, withoutIndex(cut));
      outcomes.add(unproven === undefined ? "refused" : "applied without its index");
      if (unproven === undefined) continue;
      const wholeHunks = diff.slice(0, `${diff}@@ `.indexOf("\n@@ ", cut.length - 1) + 1);
      expect(
        [gitApply(path, before, cut), gitApply(path, before, wholeHunks)],
        JSON.stringify({ before, cut, diff }),
      ).toContain(unproven);
    }
  }
  outcomes.print();
});

test("on a file that has changed since, a diff never gives other bytes than git's", async () => {
  const gitApply = gitApplier();
  const outcomes = tally("drifted");
  for (const { path, drifted, diff } of withDiffs(revisions(300), WIDTHS)) {
    const gits = gitApply(path, drifted, diff);
    for (const sent of [diff, withoutIndex(diff)]) {
      const ours = await textAfter(path, drifted, sent);
      outcomes.add(
        `${ours === undefined ? "refused" : "applied"}, and git ${gits === undefined ? "refused" : "applied"}`,
      );
      // Git takes a line break from the middle of a file, and joins two lines, where we go by its end.
      const gitJoinedLines = diff.endsWith("end of file\n") && gits?.endsWith("\n");
      if (ours === undefined || gits === undefined || gitJoinedLines) continue;
      expect(ours, JSON.stringify({ drifted, sent })).toBe(gits);
    }
  }
  outcomes.print();
  expect(outcomes.counts["applied, and git applied"]).toBeGreaterThan(100);
});
