import { createEditor, createMemoryFileSystem, parseChanges } from "spanedit";
import { describe, expect, test } from "vitest";
import { filesAfter, lines } from "./applying.ts";

const update = (path, ...rows) =>
  lines("*** Begin Patch", `*** Update File: ${path}`, ...rows, "*** End Patch");
const diff = (path, ...rows) => lines(`--- a/${path}`, `+++ b/${path}`, ...rows);

/** A row is [what it shows, the file's lines, the patch's rows, the lines after or a refusal]. */
function table(format, rows, path = "f.py") {
  test.each(rows)("%s", async (_, before, patchRows, want) => {
    const result = await filesAfter({ [path]: lines(...before) }, format(path, ...patchRows));
    if (Array.isArray(want)) expect(result).toEqual({ [path]: lines(...want) });
    else expect(`${result.code}: ${result.message}`).toMatch(want);
  });
}

const TWINS = ["def a():", "    go()", "def b():", "    go()"];

describe("the hunks of one patch", () => {
  table(update, [
    [
      "never meet each other's output",
      ["1", "2"],
      ["@@", "-1", "+2", "@@", "-2", "+3"],
      ["2", "3"],
    ],
    ["cannot build on each other", ["1"], ["@@", "-1", "+2", "@@", "-2", "+3"], /cannot build on/],
    ["may come out of order", ["1", "2"], ["@@", "-2", "+b", "@@", "-1", "+a"], ["a", "b"]],
    [
      "take the only way in order",
      ["x", "mid", "x"],
      ["@@", "-mid", "+MID", "@@", "-x", "+y"],
      ["x", "MID", "y"],
    ],
    ["take equal places in order", ["x", "x"], ["@@", "-x", "+1", "@@", "-x", "+2"], ["1", "2"]],
    [
      "are refused where there are two ways",
      ["mid", "x", "x"],
      ["@@", "-mid", "+MID", "@@", "-x", "+y"],
      /^MULTIPLE_MATCHES.*lines 2, 3/,
    ],
    [
      "may share a line of context",
      ["1", "mid", "2"],
      ["@@", "-1", "+a", " mid", "@@", " mid", "-2", "+b"],
      ["a", "mid", "b"],
    ],
    [
      "may not change the same line",
      ["1", "2"],
      ["@@", "-1", "+a", "@@", "-1", "+b", " 2"],
      /Two hunks change the same lines/,
    ],
  ]);

  test("SEARCH/REPLACE blocks still run in turn", async () => {
    const block = (from, to) =>
      lines("f", "<<<<<<< SEARCH", from, "=======", to, ">>>>>>> REPLACE");
    expect(await filesAfter({ f: "1\n" }, block("1", "2") + block("2", "3"))).toEqual({ f: "3\n" });
  });

  test("they are placed together after a round trip through JSON", async () => {
    const { changes } = parseChanges(update("f", "@@", "-1", "+2", "@@", "-2", "+3"));
    expect(await filesAfter({ f: "1\n2\n" }, JSON.stringify(changes))).toEqual({ f: "2\n3\n" });
  });

  test("a refusal has the index of the hunk at fault", async () => {
    const patch = update("f", "@@", "-1", "+a", "@@", "-9", "+b");
    expect(await filesAfter({ f: "1\n2\n" }, patch)).toMatchObject({ code: "NOT_FOUND", index: 1 });
  });

  test("each is reported at the line where it ends up", async () => {
    const fs = createMemoryFileSystem({ f: "1\n2\n" });
    const { changes } = parseChanges(update("f", "@@", "-2", "+c", "@@", "-1", "+a", "+b"));
    const { files } = await createEditor({ root: "/", fs }).apply(changes);
    expect(files[0].edits.map(({ line }) => line)).toEqual([3, 1]);
  });
});

describe("an anchor", () => {
  const stop = ["-    go()", "+    stop()"];
  table(update, [
    ["picks its own block", TWINS, ["@@ def a():", ...stop], TWINS.with(1, "    stop()")],
    [
      "may be a hunk of context alone",
      TWINS,
      ["@@", " def a():", "@@", ...stop],
      TWINS.with(1, "    stop()"),
    ],
    [
      "keeps a patch that is sent twice from the next function",
      TWINS.with(1, "    stop()"),
      ["@@ def a():", ...stop],
      /^NOT_FOUND.*already applied.*line 4/,
    ],
    [
      "prefers a loose match in its block to an exact one elsewhere",
      TWINS.with(1, "\tgo()"),
      ["@@ def a():", ...stop],
      TWINS.with(1, "\tstop()"),
    ],
    [
      "is a whole word before it is a part of one",
      ["def run_all():", "    go()", "def run():", "    go()"],
      ["@@ def run", ...stop],
      ["def run_all():", "    go()", "def run():", "    stop()"],
    ],
    [
      "may be stacked",
      ["class A:", "  def f():", "    go()", "class B:", "  def f():", "    go()"],
      ["@@ class B:", "@@ def f():", ...stop],
      ["class A:", "  def f():", "    go()", "class B:", "  def f():", "    stop()"],
    ],
    [
      "holds a string that reaches the margin",
      ["def a():", '    s = """', "text", '"""', "    go()", "def b():", "    go()"],
      ["@@ def a():", ...stop],
      ["def a():", '    s = """', "text", '"""', "    stop()", "def b():", "    go()"],
    ],
    ["must be in the file", TWINS, ["@@ def c():", ...stop], /"def c\(\):", named after @@/],
    [
      "may be the end of the file",
      TWINS,
      ["@@", ...stop, "*** End of File"],
      TWINS.with(3, "    stop()"),
    ],
  ]);
  table(
    update,
    [
      [
        "may be a Markdown heading",
        ["# A", "x", "# B", "x"],
        ["@@ # A", "-x", "+y"],
        ["# A", "y", "# B", "x"],
      ],
    ],
    "notes.md",
  );
});

describe("a stated line", () => {
  const NO_NEWLINE = "\\ No newline at end of file";
  table(diff, [
    ["picks among equal matches", ["x", "x", "x"], ["@@ -2 +2 @@", "-x", "+y"], ["x", "y", "x"]],
    ["never picks the nearest", ["x", "a", "b", "x"], ["@@ -2 +2 @@", "-x", "+y"], /^MULTIPLE/],
    ["may be wrong where the text is unique", ["a", "x"], ["@@ -9 +9 @@", "-x", "+y"], ["a", "y"]],
    [
      "counts in the file as it was",
      ["x", "x", "x"],
      ["@@ -1 +1,2 @@", "-x", "+a", "+b", "@@ -2 +3 @@", "-x", "+c"],
      ["a", "b", "c", "x"],
    ],
    [
      "is not passed over for an exact match elsewhere",
      ["x", "  x"],
      ["@@ -2 +2 @@", "-x", "+y"],
      /stated line 2, but it fits better at line 1/,
    ],
    ["shows that a diff is applied", ["y", "x"], ["@@ -1 +1 @@", "-x", "+y"], /already applied/],
    [
      "needs a blank line that the hunk removes",
      ["a", "x"],
      ["@@ -2,2 +1,0 @@", "-", "-x"],
      /lacks a blank line/,
    ],
    [
      "needs the last line to end as the hunk says",
      ["x"],
      ["@@ -1 +1 @@", "-x", NO_NEWLINE, "+y"],
      /the file ends with a line break/,
    ],
    [
      "needs exact lines to change how the last one ends",
      ["  x"],
      ["@@ -1 +1 @@", "-x", "+x", NO_NEWLINE],
      /must be copied exactly|NO_CHANGE/,
    ],
  ]);

  test("under the index line of another file, it places no bare insertion", async () => {
    const header = lines("diff --git a/f b/f", "index 1111111..2222222 100644");
    const result = await filesAfter({ f: "a\nb\n" }, header + diff("f", "@@ -1,0 +2 @@", "+x"));
    expect(result.code).toBe("STALE_CONTENT");
  });
});

test.each([
  [
    "colour codes",
    /colour/i,
    diff("f", "@@ -1 +1 @@", "-a", "+b").replace(/^.+/gm, "\x1b[1m$&\x1b[m"),
  ],
  [
    "a line that changes folder",
    /changes the folder/,
    `cd sub && apply_patch <<'EOF'\n${update("f", "-a", "+b")}EOF\n`,
  ],
  ["a row without its sign", /Line 5/, diff("f", "@@ -1,3 +1,3 @@", " a", "b", "-c", "+d")],
])("input with %s is refused for that cause", (_, cause, input) => {
  expect(parseChanges(input).error.message).toMatch(cause);
});

test("a diff with CR-only endings works", async () => {
  const input = diff("f", "@@ -1 +1 @@", "-a", "+b").replaceAll("\n", "\r");
  expect(await filesAfter({ f: "a\r" }, input)).toEqual({ f: "b\r" });
});
