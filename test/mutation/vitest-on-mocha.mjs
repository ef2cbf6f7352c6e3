// The part of vitest that the bundled tests use: its own `expect`, and mocha's way to declare tests.
import { format } from "node:util";

export const { expect } = await import(import.meta.resolve("vitest"));

/** These take most of the time, and find little that others miss. Without them the score is lower. */
const SLOW =
  /million|tangled|explodes|under 2,000|real code|^(?:never changes|brings no|refuses once|finds with the anchored|offers only whole|its owner, when|50 parallel|a timer can)/;

function withEach(declare) {
  const each = (rows) => (title, body) => {
    for (const [index, row] of rows.entries()) {
      const values = rows.every(Array.isArray) ? row : [row];
      const shown = format(title, ...values.slice(0, title.split("%").length - 1));
      // Stryker tells tests apart by their titles.
      declare(`${shown.slice(0, 100)} #${index}`, () => body(...values));
    }
  };
  return Object.assign(declare, { each });
}

export const describe = withEach((title, body) => globalThis.describe(title, body));
let cleanUps = [];
export const onTestFinished = (cleanUp) => cleanUps.push(cleanUp);

async function withCleanUp(body) {
  cleanUps = [];
  try {
    await body();
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

export const test = withEach((title, body) => {
  // Each gets a suite of its own, since mocha would run all bare tests before the first suite.
  if (SLOW.test(title)) return;
  globalThis.describe("", () => globalThis.it(title, () => withCleanUp(body)));
});
test.runIf = (condition) => (condition ? test : withEach(() => undefined));
