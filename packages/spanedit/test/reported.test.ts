import { readFileSync } from "node:fs";
import { applyEdit, defaultStack, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";

// Written after kinds of failure that users of other edit tools report. Model-labelled.
const cases = readFileSync(new URL("../../../bench/reported.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe.each([
  ["default", defaultStack],
  ["tolerant", tolerantStack],
])("the %s stack", (name, stack) => {
  test.each(cases)("$id: $why", ({ text, needs, want, oldText, newText, replaceAll }) => {
    const result = applyEdit(text, { oldText, newText, replaceAll }, { stack });
    if (needs === "doubt") expect(result.error.doubts).toHaveLength(1);
    else if (needs === "refusal") expect(result.ok).toBe(false);
    else if (needs === "default" || needs === name)
      expect(result).toMatchObject({ text: want, warnings: [] });
    else expect([want, undefined]).toContain(result.text);
  });
});
