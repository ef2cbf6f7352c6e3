import * as core from "@spanedit/core";
import * as spans from "@spanedit/spans";
import {
  applyEdit,
  applyEdits,
  createStack,
  defaultStack,
  eol,
  exact,
  explain,
  fold,
  retry,
  strictStack,
} from "spanedit";
import { describe, expect, test } from "vitest";
import { Draft } from "../src/match/draft.ts";
import { toLocate } from "../src/match/goals.ts";
import { runToEnd } from "../src/text/work.ts";

const change = { oldText: "a", newText: "b" };
const proposing = (...candidates) => ({
  stack: createStack({ name: "rogue", find: () => candidates }),
});
const writing = (start, end, text = "X") => ({ start, end, replacement: () => text });

describe("the arbiter", () => {
  test("returns plain spans in both texts", () => {
    expect(applyEdit("a a", { oldText: "a", newText: "xyz", replaceAll: true })).toStrictEqual({
      ok: true,
      text: "xyz xyz",
      strategy: "exact",
      spans: [
        { start: 0, end: 1, newStart: 0, newEnd: 3 },
        { start: 2, end: 3, newStart: 4, newEnd: 7 },
      ],
      warnings: [],
    });
  });

  test("asks no looser strategy once a stricter one is ambiguous", () => {
    const stack = createStack(exact, { name: "eager", find: () => [writing(0, 1)] });
    expect(applyEdit("a a", change, { stack }).error).toMatchObject({
      code: "MULTIPLE_MATCHES",
      count: 2,
    });
  });

  test("counts spans with one first non-blank character once, and keeps the first", () => {
    expect(applyEdit("  ab", change, proposing(writing(2, 3), writing(0, 4))).text).toBe("  Xb");
  });

  test("asks for no replacement of an ambiguous edit", () => {
    const asked = [];
    const spying = (start) => ({
      start,
      end: start + 1,
      replacement: () => String(asked.push(start)),
    });
    applyEdit("abc", change, proposing(spying(0), spying(2)));
    expect(asked).toEqual([]);
  });

  test("sorts candidates, and lets one refusal refuse a replaceAll", () => {
    const all = { ...change, replaceAll: true };
    expect(applyEdit("abc", all, proposing(writing(2, 3, "Z"), writing(0, 1))).text).toBe("XbZ");
    const refusal = { code: "UNSAFE_REPLACEMENT", message: "no" };
    expect(applyEdit("abc", all, proposing(writing(0, 1), writing(2, 3, refusal))).error).toEqual(
      refusal,
    );
  });

  test.each([
    [-1, 1],
    [0, 9],
    [2, 1],
    [1, 1],
    [0.5, 2],
    [0, 1.5],
    [Number.NaN, 1],
  ])("never writes the span %d to %d", (start, end) => {
    expect(applyEdit("abc", change, proposing(writing(start, end))).error).toMatchObject({
      code: "STRATEGY_ERROR",
      message: expect.stringContaining('"rogue"'),
    });
  });

  test.each([
    ["x\r\ny", 0, 2],
    ["x\r\ny", 2, 4],
    ["x🐝y", 0, 2],
    ["x🐝y", 2, 4],
    ["\u{10000}", 0, 1],
    ["\u{10ffff}", 1, 2],
  ])("never splits a pair in %j at %d to %d", (text, start, end) => {
    expect(applyEdit(text, change, proposing(writing(start, end))).error.code).toBe("NOT_FOUND");
  });

  test("names the strategy that threw, not the one that asked it", () => {
    const thrower = {
      name: "thrower",
      find(_, { oldText }) {
        if (oldText === "z") throw new Error("boom");
        return [];
      },
    };
    const stack = createStack(
      thrower,
      retry({ name: "asker", rewrite: () => ({ oldText: "z", newText: "y" }) }),
    );
    expect(applyEdit("q", change, { stack }).error.message).toMatch(/"thrower" failed.*boom/);
  });

  test.each([42, null, { code: "X" }])("rejects the replacement %j", (value) => {
    expect(applyEdit("abc", change, proposing(writing(0, 1, value))).error.code).toBe(
      "STRATEGY_ERROR",
    );
  });

  test("ends a stack whose work explodes", () => {
    const folds = [..."abcdefghijklmnopqrstuvwx"].map((letter) =>
      fold({ name: letter, pattern: new RegExp(letter), to: () => letter.toUpperCase() }),
    );
    const text = "abcdefghijklmnopqrstuvwx\n".repeat(200);
    const result = applyEdit(
      text,
      { oldText: "0", newText: "1" },
      { stack: createStack(exact, ...folds) },
    );
    expect(result.error.code).toBe("LIMIT_EXCEEDED");
  });

  test("stops counting at a million places", () => {
    const text = "a".repeat(1_100_000);
    expect(applyEdit(text, change).error).toMatchObject({
      count: 1_000_000,
      message: expect.stringContaining("a million or more"),
    });
    expect(applyEdit(text, { ...change, replaceAll: true }).error.code).toBe("LIMIT_EXCEEDED");
  });

  test("refuses an edit too tangled to replay, and applies it where nothing needs restoring", () => {
    const rows = Array.from({ length: 3_000 }, (_, index) => `row ${index} it's`);
    const edit = { oldText: rows.join("\n"), newText: rows.toReversed().join("\n") };
    expect(applyEdit(edit.oldText.replaceAll("'", "’"), edit).error.code).toBe("LIMIT_EXCEEDED");
    expect(applyEdit(rows.join("\r\n"), edit).text).toBe(rows.toReversed().join("\r\n"));
  });
});

describe("narrowing", () => {
  test("lines is inclusive, and never picks the nearest", () => {
    const text = "a\r\na\ra\na";
    expect(applyEdit(text, { ...change, lines: [2, 2] }).text).toBe("a\r\nb\ra\na");
    expect(applyEdit(text, { ...change, lines: [4, 99] }).text).toBe("a\r\na\ra\nb");
    expect(
      applyEdit(text, { ...change, lines: [2, 3] }).error.matches.map(({ line }) => line),
    ).toEqual([2, 3]);
    expect(
      applyEdit("x\nalpha\n", { oldText: "alpha", newText: "b", lines: [1, 1] }).error.message,
    ).toMatch(/starting in lines 1-1.*stands at line 2/s);
  });

  test("strategies do not see lines", () => {
    const seen = [];
    applyEdit(
      "a",
      { ...change, lines: [1, 1] },
      { stack: createStack({ name: "spy", find: (_, edit) => seen.splice(0, 0, edit) }) },
    );
    expect(seen).toEqual([change]);
  });

  test("wholeLines passes over matches inside a line, and starts after a BOM", () => {
    expect(applyEdit("\ufeffa\nxa\nax\n", { ...change, wholeLines: true }).text).toBe(
      "\ufeffb\nxa\nax\n",
    );
    expect(applyEdit("xa\n", { ...change, wholeLines: true }).error.code).toBe("NOT_FOUND");
  });
});

describe("bad input", () => {
  test.each([
    [null, "edit"],
    [[], "edit"],
    [{ newText: "b" }, "oldText"],
    [{ oldText: "", newText: "b" }, "oldText"],
    [{ oldText: "a", newText: null }, "newText"],
    [{ ...change, replaceAll: "false" }, "replaceAll"],
    [{ ...change, wholeLines: 1 }, "wholeLines"],
    [{ ...change, lines: [0, 1] }, "lines"],
    [{ ...change, lines: [2, 1] }, "lines"],
    [{ ...change, lines: [1] }, "lines"],
    [{ ...change, lines: [1, 2.5] }, "lines"],
  ])("%j is refused by the name of %s", (edit, field) => {
    expect(applyEdit("a", edit).error).toEqual({
      code: "INVALID_INPUT",
      field,
      message: expect.stringMatching(`^${field} `),
    });
  });

  test("says what a wrong value is", () => {
    const kinds = [undefined, null, [], {}, 1].map(
      (oldText) => applyEdit("a", { oldText }).error.message.split("it is ")[1],
    );
    expect(kinds).toEqual(["missing.", "null.", "an array.", "an object.", "a number."]);
  });

  test.each([applyEdit, applyEdits, explain])("the text and the stack are checked too", (run) => {
    const edit = run === applyEdits ? [change] : change;
    expect(run(1, edit).error.field).toBe("text");
    expect(run("a", edit, { stack: [exact] }).error.field).toBe("stack");
  });

  test.each([
    [() => applyEdit(1, change), "text must be a string, but it is a number."],
    [() => applyEdits(1, [change]), "text must be a string, but it is a number."],
    [() => explain(1, change), "text must be a string, but it is a number."],
    [() => applyEdits("a", change), "edits must be an array, but it is an object."],
    [() => applyEdits("a", []), "edits is empty. Send at least one."],
    [
      () => applyEdit("a", "b"),
      "edit must be an object with oldText and newText, but it is a string.",
    ],
    [() => explain("a"), "oldText must be a string, but it is missing."],
    [
      () => applyEdit("a", { oldText: "a" }),
      'newText must be a string ("" deletes), but it is missing.',
    ],
    [
      () => applyEdit("a", { ...change, replaceAll: 1 }),
      "replaceAll must be true or false, but it is a number.",
    ],
    [
      () => applyEdit("a", { ...change, lines: [1, 2, 3] }),
      "lines must be [from, to]: whole numbers from 1, with from <= to.",
    ],
    [
      () => applyEdit("a", { oldText: "", newText: "b" }),
      /names no place\. To add text, send a line .* addition as newText\.$/,
    ],
    [
      () => applyEdit("a", { oldText: "a", newText: "a" }),
      "oldText and newText are identical. Put the change in newText.",
    ],
    [
      () => applyEdit("a\r\nb", { oldText: "a\nb", newText: "a\r\nb" }),
      /^The edit would leave .* did not match exactly\. .* from the file\.$/,
    ],
    [() => applyEdit("a", change, proposing(writing(0, 5))), /0 to 5 is not a span of a text of 1/],
    [() => applyEdit("a", change, proposing(writing(0, 1, null))), /must return a string or/],
    [
      () => applyEdit("a", change, proposing(writing(0, 1, { code: "X" }))),
      /must return a string or/,
    ],
    [
      () => applyEdit("a", change, proposing(writing(0, 1, { message: "x" }))),
      /must return a string or/,
    ],
    [
      () =>
        applyEdit(
          "a",
          change,
          proposing(writing(0, 1, { code: "MULTIPLE_MATCHES", message: "x" })),
        ),
      /only the arbiter counts/,
    ],
    [
      () => core.applyEdit("a", change),
      "stack is not usable: a stack must be made by createStack().",
    ],
    [() => spans.applyEdits("a", [change]), "stack is not usable"],
    [() => core.explain("a", change), "stack is not usable"],
  ])("says what to mend: %s", (run, message) => {
    expect(run().error.message).toMatch(message);
  });

  test("identical texts are NO_CHANGE", () => {
    expect(applyEdit("z", { oldText: "a", newText: "a" }).error.code).toBe("NO_CHANGE");
  });
});

describe("applyEdits", () => {
  test("lets each edit see the one before", () => {
    const result = applyEdits("a", [change, { oldText: "b", newText: "cc" }]);
    expect(result).toMatchObject({
      text: "cc",
      edits: [{ strategy: "exact" }, { spans: [{ newEnd: 2 }] }],
    });
  });

  test("refuses all for one, by its index", () => {
    expect(applyEdits("a", [change, change])).toMatchObject({
      ok: false,
      error: { code: "NOT_FOUND", index: 1 },
    });
  });

  test("applies edits of which only some undo each other", () => {
    const edits = [change, { oldText: "z", newText: "y" }, { oldText: "b", newText: "a" }];
    expect(applyEdits("a z", edits)).toMatchObject({ ok: true, text: "a y" });
    expect(applyEdits("a z", [...edits, { oldText: "y", newText: "z" }]).error.message).toMatch(
      /undo each other/,
    );
  });

  test("refuses nothing to do", () => {
    expect(applyEdits("a", []).error.field).toBe("edits");
    expect(applyEdits("a", change).error.field).toBe("edits");
    expect(applyEdits("a", [change, { oldText: "b", newText: "a" }]).error.code).toBe("NO_CHANGE");
  });
});

describe("composing a stack", () => {
  test.each([
    [[], /at least one/],
    [[exact, eol, exact], /two strategies are named "exact"/],
    [[exact, undefined], /strategy 2 must be an object.*missing/],
    [[null], /strategy 1 must be an object.*null/],
    [[[exact]], /spread it/],
    [[defaultStack], /is a stack/],
    [[{ find() {} }], /needs a name/],
    [[{ name: " ", find() {} }], /needs a name/],
    [[{ name: "x" }], /"x".*find function/],
    [[{ name: "x", find() {}, loose: "a" }], /not a RegExp/],
  ])("createStack says what is wrong with %j", (strategies, reason) => {
    expect(() => createStack(...strategies)).toThrow(reason);
  });

  test("fold and retry check their options", () => {
    expect(() => fold({ name: "x", pattern: "a", to: String })).toThrow(/pattern: RegExp/);
    expect(() => fold({ name: "x", pattern: /a/ })).toThrow(/to: /);
    expect(() => retry({ name: "x" })).toThrow(/rewrite/);
  });

  test.each(["above", "below"])(
    "an outsider's fold composes %s the built-in strategies",
    (side) => {
      const anyCase = fold({
        name: "any-case",
        pattern: /[A-Z]/y,
        to: (letter) => letter.toLowerCase(),
      });
      const [, ...others] = defaultStack.strategies;
      const stack =
        side === "above"
          ? createStack(exact, anyCase, ...others)
          : createStack(exact, ...others, anyCase);
      const edit = { oldText: "select a\nfrom t", newText: "select b\nfrom t" };
      expect(applyEdit("  SELECT a\r\n  FROM t\r\n", edit, { stack }).text).toBe(
        "  SELECT b\r\n  FROM t\r\n",
      );
    },
  );

  test("a retry keeps the edit's flags, and an emptied oldText matches nothing", () => {
    const stack = createStack(
      exact,
      retry({
        name: "unquote",
        rewrite: ({ oldText, newText }) => ({ oldText: oldText.slice(1), newText }),
      }),
    );
    expect(
      applyEdit("xa\na\n", { oldText: ">a", newText: "b", wholeLines: true }, { stack }).text,
    ).toBe("xa\nb\n");
    expect(applyEdit("a", { oldText: ">", newText: "b" }, { stack }).error.code).toBe("NOT_FOUND");
  });
});

describe("explain", () => {
  const decisions = (explanation) => explanation.strategies.map(({ decision }) => decision);

  test("shows each strategy's find and the decision", () => {
    const explanation = explain("z\n  a\n  b\n", { oldText: "a\nb" });
    expect(decisions(explanation)).toEqual([
      "no-match",
      "no-match",
      "no-match",
      "accepted",
      "not-reached",
    ]);
    expect(explanation.strategies[3]).toEqual({
      strategy: "indent",
      decision: "accepted",
      count: 1,
      candidates: [{ start: 2, end: 9, line: 2 }],
    });
    expect(explanation.refusal).toBeUndefined();
  });

  test.each([
    ["a a", change, ["ambiguous", "not-reached"]],
    ["z", change, ["no-match", "no-match"]],
    ["a\r\nb", { oldText: "a\nb", newText: "a\r\nb" }, ["no-match", "refused"]],
  ])("gives applyEdit's refusal for %j", (text, edit, wanted) => {
    const explanation = explain(text, edit, { stack: strictStack });
    expect(decisions(explanation)).toEqual(wanted);
    expect(explanation.refusal).toEqual(applyEdit(text, edit, { stack: strictStack }).error);
  });

  test("lists ten candidates, and without newText still reports a refusal", () => {
    expect(explain("a".repeat(20), { oldText: "a" })).toMatchObject({
      ok: true,
      refusal: { code: "MULTIPLE_MATCHES" },
      warnings: [],
      strategies: { 0: { count: 20, candidates: { length: 10 } } },
    });
  });

  test("shows a looser strategy's failure without letting it decide", () => {
    const explanation = explain(
      "a",
      { oldText: "a", newText: "[truncated]" },
      { stack: createStack(exact, { name: "bad", find: () => null }) },
    );
    expect(explanation).toMatchObject({
      refusal: { code: "TRUNCATED" },
      strategies: [{ decision: "accepted" }, { candidates: [], error: { code: "STRATEGY_ERROR" } }],
    });
    expect(explain("a", { oldText: "a", newText: "a" }).error.code).toBe("NO_CHANGE");
  });
});

test("locating gives the first match, and asks for no replacement", () => {
  const replacement = () => JSON.parse("{");
  const { stack } = proposing({ start: 2, end: 3, replacement }, { start: 0, end: 1, replacement });
  const goal = toLocate({ oldText: "a", replaceAll: true });
  expect(runToEnd(new Draft("a a").find(goal, stack)).first).toMatchObject({ start: 0, end: 1 });
  expect(explain("a a", { oldText: "a", replaceAll: true }, { stack }).refusal).toBeUndefined();
});
