import { Arbiter, Passage, toReplace } from "@spanedit/core/internal";
import { applyEdit, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";

/** From a length of 0 the search is anchored, as in any real file. From Infinity it never is. */
function verdictOn(text, edit, minAnchoredLength) {
  const arbiter = new Arbiter(toReplace(edit), tolerantStack.strategies, minAnchoredLength);
  arbiter.consider(new Passage(text));
  const { outcome, strategy, splices, count } = arbiter.verdict();
  return { outcome, strategy, splices, count };
}

/** A row is [what it shows, text, oldText, newText, the resulting text or error code, flags]. */
export function describeStrategy(strategy, rows) {
  describe(strategy, () => {
    test.each(rows.map((row) => [row[0], row]))(
      "%s",
      (_, [, text, oldText, newText, want, flags]) => {
        const result = applyEdit(text, { oldText, newText, ...flags }, { stack: tolerantStack });
        // Every refusal says what happened, and then what to send.
        const message = expect.stringMatching(
          /^(?:oldText|The) .*[.»]\s(?:Send|Read|To change|If you meant|If that change)/s,
        );
        if (/^[A-Z_]+$/.test(want))
          expect(result).toMatchObject({ ok: false, error: { code: want, message } });
        else expect(result).toMatchObject({ text: want, strategy });
        const edit = { oldText, newText, ...flags };
        expect(verdictOn(text, edit, 0)).toEqual(verdictOn(text, edit, Infinity));
      },
    );
  });
}
