import { checkStrategy } from "@spanedit/strategy-testkit";
import { createStack, exact, fold, tolerantStack } from "spanedit";
import { expect, test } from "vitest";

const { strategies } = tolerantStack;
const EXAMPLES = {
  "uneven-indent": [{ text: "  one;\n   two;\n  three;\n", oldText: "  one;\n  two;\n  three;" }],
};

test.each(strategies.map((strategy, tier) => [strategy.name, tier]))(
  "%s keeps the laws",
  (name, tier) => {
    const stricter = tier > 0 ? createStack(...strategies.slice(0, tier)) : undefined;
    const options = { stricter, examples: EXAMPLES[name], runs: 400 };
    expect(checkStrategy(strategies[tier], options).placed).toBeGreaterThan(0);
  },
);

const lowerCase = { name: "broken", pattern: /[A-Z]/, to: (letter) => letter.toLowerCase() };
const sound = fold(lowerCase);
const altered = (alter) => ({
  name: "broken",
  find: (...request) => alter([...sound.find(...request)], request[1]),
});
let calls = 0;

test.each([
  ["spans in range", altered((found) => found.map((one) => ({ ...one, end: one.end + 10_000 })))],
  ["determinism", altered((found) => (calls++ % 2 === 0 ? found : []))],
  [
    "untouched bytes",
    altered((found, edit) => found.map((one) => ({ ...one, replacement: () => edit.newText }))),
  ],
  ["twins refused", altered((found) => found.slice(0, 1))],
  ["loose is sound", fold({ ...lowerCase, loose: /[A-Z]/ })],
])('a strategy that breaks "%s" is told so', (law, strategy) => {
  expect(() => checkStrategy(strategy)).toThrow(`"broken" breaks the law "${law}"`);
});

test("a failure is shrunk", () => {
  expect(() => checkStrategy(altered((found) => found.slice(0, 1)))).toThrow(
    /text: "[a-z]+\\n"\n {2}oldText: "[a-z]+"/i,
  );
});

test("a strategy that nothing reaches fails until it is given examples", () => {
  const guillemets = fold({ name: "guillemets", pattern: /[«»]/, to: () => '"' });
  expect(() => checkStrategy(guillemets, { runs: 100 })).toThrow(/placed none/);
  const examples = [{ text: "say «oui» now", oldText: 'say "oui" now' }];
  expect(
    checkStrategy(guillemets, { examples, stricter: createStack(exact), runs: 100 }).placed,
  ).toBeGreaterThan(20);
});

test.each([
  [{ text: "one two", oldText: "one 2" }, 'does not find example 2, "one 2"'],
  [{ text: "one two", oldText: "one" }, 'is not needed for example 2, "one"'],
])("an example that shows nothing is named: %j", (example, problem) => {
  const examples = [{ text: "ONE two", oldText: "one two" }, example];
  expect(() => checkStrategy(sound, { examples, runs: 20 })).toThrow(`"broken" ${problem}`);
});
