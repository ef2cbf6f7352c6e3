import { applyEdit as applyPair, occurrences } from "@spanedit/core";
import {
  Arbiter,
  applySplices,
  Draft,
  findInStream,
  Passage,
  SpliceLog,
} from "@spanedit/core/internal";
import fc from "fast-check";
import { applyEdit, createStack, defaultStack, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";
import { textAndEdit, textAndEdits } from "../../../test/support/arbitraries.ts";
import { toReplace } from "../src/match/goals.ts";
import { runToEnd } from "../src/text/work.ts";

const windowedStack = createStack(...tolerantStack.strategies.filter((strategy) => strategy.loose));

/** Checks a property, and that enough of its cases were of the kind that it is about. */
async function check(arbitrary, predicate, share = 1) {
  const numRuns = fc.readConfigureGlobal().numRuns * share;
  let relevant = 0;
  await fc.assert(
    fc.asyncProperty(arbitrary, async (value) => {
      if ((await predicate(value)) !== "skip") relevant++;
    }),
    { numRuns },
  );
  expect(relevant).toBeGreaterThan(numRuns / 10);
}

function summary(placed) {
  if ("code" in placed)
    return {
      code: placed.code,
      count: placed.count,
      lines: placed.matches?.map(({ line }) => line),
    };
  return {
    strategy: placed.strategy,
    splices: placed.splices,
    line: placed.first.passage.lineAt(placed.first.start),
  };
}

describe.each([
  ["default", defaultStack],
  ["tolerant", tolerantStack],
])("the %s stack", (_, stack) => {
  test("never changes a byte outside its spans", () =>
    check(textAndEdit, ([text, edit]) => {
      const result = applyEdit(text, edit, { stack });
      if (!result.ok) return "skip";
      let [offset, newOffset] = [0, 0];
      for (const span of [...result.spans, { start: text.length, newStart: result.text.length }]) {
        expect(result.text.slice(newOffset, span.newStart)).toBe(text.slice(offset, span.start));
        [offset, newOffset] = [span.end, span.newEnd];
      }
      expect(result.text.isWellFormed()).toBe(true);
    }));

  test("brings no other line ending into a uniform file", () =>
    check(textAndEdit, ([text, edit]) => {
      const endings = new Set(text.match(/\r\n?|\n/g));
      const result = applyEdit(text, edit, { stack });
      // An oldText with the file's own breaks makes newText's literal, so it must use those too.
      const isConsistent = new Set((edit.oldText + edit.newText).match(/\r\n?|\n/g)).size < 2;
      if (!result.ok || endings.size !== 1 || !isConsistent) return "skip";
      expect(new Set([...endings, ...(result.text.match(/\r\n?|\n/g) ?? [])])).toEqual(endings);
    }));

  test("refuses once the matched place has a twin", () =>
    check(textAndEdit, ([text, edit]) => {
      if (edit.replaceAll || text.startsWith("\ufeff") || !applyEdit(text, edit, { stack }).ok)
        return "skip";
      expect(applyEdit(`${text}\r\n#\r\n${text}`, edit, { stack }).ok).toBe(false);
    }));

  test("finds with the anchored scan what it finds without", () =>
    check(textAndEdit, ([text, edit]) => {
      // Long enough to be cut into several windows.
      const filler = `${"#".repeat(40)}\n`.repeat(30);
      const padded = text.replace(/\n(?=\t\t)/g, `\n${filler}`) + filler;
      const [anchored, unfiltered] = [0, Infinity].map((minAnchoredLength) => {
        const arbiter = new Arbiter(toReplace(edit), stack.strategies, minAnchoredLength);
        arbiter.consider(new Passage(padded));
        const { first, matches, ...verdict } = arbiter.verdict();
        return { ...verdict, spans: matches?.map(({ start, end }) => [start, end]) };
      });
      // Without the filter there is more work, which may exceed the budget.
      if (unfiltered.refusal?.code === "LIMIT_EXCEEDED") return "skip";
      expect(anchored).toEqual(unfiltered);
    }));

  test("offers only whole lines that match exactly once", () =>
    check(textAndEdit, ([text, edit]) => {
      const { error } = applyEdit(
        text,
        { ...edit, oldText: edit.oldText.replace("ccc", "cdc") },
        { stack },
      );
      const offers = [
        error?.nearest?.text,
        ...(error?.matches ?? []).map((match) => match.uniqueOldText),
      ].filter(Boolean);
      if (offers.length === 0) return "skip";
      for (const offer of offers) {
        expect(text.indexOf(offer)).toBe(text.lastIndexOf(offer));
        expect(applyEdit(text, { oldText: offer, newText: "Z", wholeLines: true }).strategy).toBe(
          "exact",
        );
      }
      expect(error.message.length).toBeLessThan(2_000);
    }));
});

test("a batch in tiny blocks equals one edit at a time", () =>
  check(
    fc.tuple(textAndEdits, fc.integer({ min: 1, max: 60 })),
    ([[original, edits], blockLength]) => {
      const draft = new Draft(original, blockLength);
      let text = original;
      for (const edit of edits) {
        const placed = runToEnd(draft.find(toReplace(edit), defaultStack));
        expect(summary(placed)).toEqual(
          summary(runToEnd(new Draft(text).find(toReplace(edit), defaultStack))),
        );
        if (!("code" in placed)) draft.splice(placed.splices);
        text = applyPair(text, edit, { stack: defaultStack }).text ?? text;
        expect(draft.text).toBe(text);
      }
    },
    0.25,
  ));

test("a stream in tiny chunks equals the whole text", () =>
  check(
    fc.tuple(textAndEdit, fc.integer({ min: 1, max: 200 }), fc.option(fc.nat(300))),
    async ([[part, flags], size, from]) => {
      const filler = Array.from({ length: 70 }, (_, index) => `#${index}\n`).join("");
      const text = `${filler}${part.replace(/\n(?=\t\t)/g, `\n${filler}`)}\n${filler}`;
      const edit = { ...flags, lines: from ? [from, from + 80] : undefined };
      async function* stream() {
        for (let offset = 0; offset < text.length; offset += size)
          yield text.slice(offset, offset + size);
      }
      const streamed = await findInStream({ chunks: stream }, toReplace(edit), windowedStack);
      expect(summary(streamed)).toEqual(
        summary(runToEnd(new Draft(text).find(toReplace(edit), windowedStack))),
      );
      const offers = [
        streamed.nearest?.text,
        ...(streamed.matches ?? []).map((match) => match.uniqueOldText),
      ];
      for (const offer of offers.filter(Boolean))
        expect([...occurrences(text, offer)]).toHaveLength(1);
    },
    0.5,
  ));

test("occurrences finds what a naive search finds, for long needles in repetitive text too", () => {
  const letters = (maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "a", "b"), minLength: 1, maxLength });
  const repeated = fc
    .tuple(letters(4), fc.integer({ min: 1, max: 300 }))
    .map(([unit, count]) => unit.repeat(count));
  return check(
    fc.tuple(
      fc.array(repeated, { minLength: 1, maxLength: 4 }),
      fc.nat(),
      fc.integer({ min: 1, max: 400 }),
    ),
    ([parts, at, length]) => {
      const text = parts.join("");
      const needle = text.slice(at % text.length).slice(0, length);
      expect([...occurrences(text, needle)]).toEqual(
        [...text].flatMap((_, index) => (text.startsWith(needle, index) ? index : [])),
      );
    },
  );
});

test("logged splices do at once what their lists do in turn", () => {
  const splicesOf = (text, cuts) => {
    const offsets = cuts.map((cut) => cut % (text.length + 1)).sort((one, other) => one - other);
    return offsets.flatMap((start, index) =>
      index % 2 === 0 && index + 1 < offsets.length
        ? { start, end: offsets[index + 1], text: "XYZ".slice(cuts[index] % 4) }
        : [],
    );
  };
  return check(fc.array(fc.array(fc.nat())), (cutLists) => {
    const original = "abcdefghijklmnop";
    const log = new SpliceLog();
    let text = original;
    for (const cuts of cutLists) {
      const splices = splicesOf(text, cuts);
      log.add(splices);
      text = applySplices(text, splices);
    }
    expect(applySplices(original, log.splices)).toBe(text);
  });
});
