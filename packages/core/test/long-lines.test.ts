import { readFileSync } from "node:fs";
import fc from "fast-check";
import { applyEdit, createStack, tolerantStack } from "spanedit";
import { expect, test } from "vitest";

const { fixtures } = JSON.parse(
  readFileSync(new URL("../../../bench/fixtures.json", import.meta.url), "utf8"),
);
/** Copies are not declared local, so they are shown whole lines. */
const plainStack = createStack(...tolerantStack.strategies.map((strategy) => ({ ...strategy })));
const minified = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => `var n${from + index}=f(${from + index});`).join("");

test("cutting a long line changes no result", () => {
  const filler = fc.constantFrom(
    minified(4_000),
    `${minified(4_000)}${" ".repeat(5_000)}`,
    `// ${minified(4_000)}é🐝`,
    minified(100),
    "",
  );
  const joint = fc.constantFrom("", "\n", "\r\n", "\r", "\n".repeat(6_000));
  const inLine = ["say(“it’s”);", 'say("it\'s");', "say(“it’s”);  "].map((text) => ({
    text,
    oldText: 'say("it\'s");',
    newText: 'say("it\'s");\nmore();',
  }));
  const property = fc.property(
    fc.oneof(fc.constantFrom(...fixtures), fc.constantFrom(...inLine)),
    fc.array(fc.tuple(joint, filler, joint), { minLength: 2, maxLength: 3 }),
    ({ text, oldText, newText }, surroundings) => {
      const whole = surroundings.map((parts) => parts.join("")).join(text);
      const [cut, plain] = [tolerantStack, plainStack].map((stack) =>
        applyEdit(whole, { oldText, newText }, { stack }),
      );
      expect({ ...cut, text: cut.text === plain.text }).toEqual({ ...plain, text: true });
    },
  );
  fc.assert(property, { numRuns: 150 });
});

test("a match that runs through more blanks than the margin is still a twin", () => {
  const twin = (gap) => `${minified(4_000)}openTheLedger();${gap}close();`;
  const text = `${twin("\n\n")}${twin("\n".repeat(9_000))}${minified(4_000)}`;
  const edit = { oldText: "openTheLedger();\nclose();", newText: "x" };
  expect(applyEdit(text, edit, { stack: tolerantStack }).error.count).toBe(2);
});

test.each([
  ["f(2501)", "f(2510)"],
  ["n2501=", "n2501 = "],
])("a near miss in one huge line is offered back: %s as %s", (right, wrong) => {
  const meant = minified(4, 2_500);
  const text = `// header\n${minified(9_000)}`;
  const { error } = applyEdit(text, { oldText: meant.replace(right, wrong), newText: "x" });
  expect(error.nearest).toEqual({ line: 2, text: meant });
  expect(error.message).toContain("The first difference is at line 2");
});

test("a near miss whose edge differs is shown, but not offered", () => {
  const oldText = minified(4, 2_500).replace("var", "const");
  const { error } = applyEdit(minified(9_000), { oldText, newText: "x" });
  expect([error.nearest, error.message]).toEqual([
    undefined,
    expect.stringContaining("var n2500="),
  ]);
});

test("hits in a long line do not crowd out the line that was meant", () => {
  const meant = "return formatCurrency(customer.balance);";
  const text = `${`${meant}${minified(20)}`.repeat(500)}\nfunction f() {\n  ${meant}\n}\n`;
  const { error } = applyEdit(text, {
    oldText: `  ${meant.replace("nce", "nse")}\n`,
    newText: "x",
  });
  expect(error.nearest.line).toBe(3);
});

test.each([1, 1_200, 5_000])(
  "a whole-line strategy takes no end of a line, after %i statements",
  (count) => {
    const place = (text, oldText) =>
      applyEdit(text, { oldText, newText: "x" }, { stack: tolerantStack });
    const twin = " total  = compute(rate);\n";
    const text = `a;${twin}${minified(count)}${twin}`;
    expect(place(text, " total = compute(rate);").error.code).toBe("NOT_FOUND");
    expect(
      place(`a;\n${twin}${minified(count)}\n${twin}`, "\n total = compute(rate);").error.count,
    ).toBe(2);
  },
);
