import { applyEdit, tolerantStack } from "spanedit";
import { expect, test } from "vitest";

const MINIFIED = `${"call(a,  b);".repeat(2_000)}\n`;

test.each([
  ["space-runs", "x   = 1\n", "x = 1", "x = 2", "x   = 2\n"],
  ["uneven-indent", "if a:\n    b\n", "if a:\n  b", "if a:\n  b\n  c", "if a:\n    b\n    c\n"],
])("%s finds its lines between minified ones", (strategy, lines, oldText, newText, expected) => {
  const text = MINIFIED + lines + MINIFIED;
  expect(applyEdit(text, { oldText, newText }, { stack: tolerantStack })).toMatchObject({
    strategy,
    text: MINIFIED + expected + MINIFIED,
  });
  expect(applyEdit(text + lines, { oldText, newText }, { stack: tolerantStack }).error.count).toBe(
    2,
  );
});
