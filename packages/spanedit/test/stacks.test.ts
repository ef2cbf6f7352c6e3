import { applyEdit, tolerantStack } from "spanedit";
import { expect, test } from "vitest";

test.each([
  ["exact", "a b", "a b"],
  ["trim", " \n a  b \n ", "□a  b□"],
  ["indent", "  a  b\n\t\tc", "□a  b\n□c"],
  ["quote-normalize", "a.b 'c” ...d…", "a.b □c□ □d□"],
  ["unicode", "éé ae\u0301\u0302 b", "□ a□ b"],
  ["trailing-space", "a b  \nc \t", "a b□\nc□"],
  ["tabs", "  a  b\n\t\tc", "□a  b\n□c"],
  ["blank-lines", "a b  \nc\nd", "a b□c□d"],
])("%s declares as loose just what it may match loosely", (name, oldText, want) => {
  const { loose } = tolerantStack.strategies.find((strategy) => strategy.name === name);
  expect(oldText.replace(new RegExp(loose, `${loose.flags}g`), "□")).toBe(want);
});

test.each([
  [
    "  a\n  b\n",
    "a\nb",
    "  y\na1\nb1",
    "line 2 of newText is at a depth that can be read two ways",
  ],
  ["a\nb\n", "  a\n  b", "  a\n  b\nc", "line 3 of newText cannot move by the same amount"],
  ["\ta\n\tb\n", "a\nb", "a\n  c\nb", "line 2 of newText would then mix tabs and spaces"],
  [
    "# a – b",
    "# a - b",
    "a - b",
    "has – (U+2013) where oldText has not, in a comment whose text newText takes out",
  ],
])("the refusal of %j, %j, %j says why", (text, oldText, newText, reason) => {
  expect(applyEdit(text, { oldText, newText }, { stack: tolerantStack }).error.message).toContain(
    reason,
  );
});
