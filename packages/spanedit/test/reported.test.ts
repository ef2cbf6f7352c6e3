import { readFileSync } from "node:fs";
import { applyEdit, defaultStack, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";

// Written after kinds of failure that users of other edit tools report. Model-labelled.
const cases = readFileSync(new URL("../../../bench/reported.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const CODES = {
  MULTIPLE_MATCHES: /^(?:ambiguous|overlapping-matches|two-depths)-|^nbsp-3 tolerant/,
  INVALID_INPUT: /^empty-old-/,
  NO_CHANGE: /^no-op-/,
};

/** The code with which a stack must refuse a case. */
function codeFor(id, stackName) {
  return Object.keys(CODES).find((code) => CODES[code].test(`${id} ${stackName}`)) ?? "NOT_FOUND";
}

describe.each([
  ["default", defaultStack],
  ["tolerant", tolerantStack],
])("the %s stack", (name, stack) => {
  test.each(cases)("$id: $why", ({ id, text, needs, want, oldText, newText, replaceAll }) => {
    const result = applyEdit(text, { oldText, newText, replaceAll }, { stack });
    if (needs === "doubt") expect(result.error.doubts).toHaveLength(1);
    else if (needs === "refusal") expect(result.error.code).toBe(codeFor(id, name));
    else if (needs === "default" || needs === name)
      expect(result).toMatchObject({ text: want, warnings: [] });
    else if (result.ok) expect(result.text).toBe(want);
    else expect(["NOT_FOUND", "UNSAFE_REPLACEMENT"]).toContain(result.error.code);
  });
});
