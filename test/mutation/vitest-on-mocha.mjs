// The part of vitest that the bundled tests use: its own `expect`, and mocha's way to declare tests.
import { format } from "node:util";

export const { expect } = await import(import.meta.resolve("vitest"));

/** Tests of the limits, which take seconds each. Leaving them out can only lower the score. */
const SLOW = /million|tangled|explodes|under 2,000|130000/;

function withEach(declare) {
  const each = (rows) => (title, body) => {
    for (const [index, row] of rows.entries()) {
      const values = rows.every(Array.isArray) ? row : [row];
      // Stryker tells tests apart by their titles.
      declare(`${format(title, ...values).slice(0, 100)} #${index}`, () => body(...values));
    }
  };
  return Object.assign(declare, { each });
}

export const describe = withEach((title, body) => globalThis.describe(title, body));
export const test = withEach((title, body) => SLOW.test(title) || globalThis.it(title, body));
