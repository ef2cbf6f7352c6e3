import { applyDiff } from "@openai/agents-core/utils";
import { expect, test } from "vitest";
import { filesAfter } from "./applying.ts";
import { revisions, tally, withDiffs } from "./revisions.ts";

const WIDTHS = [1, 2, 3, 7].map((width) => ["diff", `-U${width}`]);

function openAIsResult(text, hunks) {
  try {
    return applyDiff(text, hunks);
  } catch {
    return undefined;
  }
}

test("a patch gives the bytes that were meant, and so those of applyDiff wherever that is right", async () => {
  const outcomes = tally("applyDiff");
  const endsAlike = ({ before, after }) => before.endsWith("\n") && after.endsWith("\n");
  const pairs = revisions(1_500, ["lf", "crlf"]).filter(endsAlike);
  for (const { path, before, after, diff } of withDiffs(pairs, WIDTHS)) {
    const hunks = diff
      .slice(diff.indexOf("\n@@") + 1)
      .replace(/^@@.*/gm, "@@")
      .replaceAll("\r", "");
    const patch = `*** Begin Patch\n*** Update File: ${path}\n${hunks}*** End Patch\n`;
    const result = await filesAfter({ [path]: before }, patch, { allow: ["ALREADY_PRESENT"] });
    const theirs = openAIsResult(before, hunks) === after ? "right" : "not right";
    expect(result[path] ?? result.code, JSON.stringify({ before, patch })).toBeOneOf([
      after,
      "MULTIPLE_MATCHES",
    ]);
    outcomes.add(`${result.code ?? "applied"}, and applyDiff is ${theirs}`);
  }
  outcomes.print();
  expect(outcomes.counts["applied, and applyDiff is right"]).toBeGreaterThan(500);
});
