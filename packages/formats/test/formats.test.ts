import {
  parseApplyPatch,
  parseChanges,
  parseJsonChanges,
  parseSearchReplace,
  parseUnifiedDiff,
} from "spanedit";
import { describe, expect, test } from "vitest";
import { filesAfter, lines } from "./applying.ts";

const block = (search, replace) =>
  ["<<<<<<< SEARCH", search, "=======", replace, ">>>>>>> REPLACE"].flat().join("\n");
const patch = (...body) => lines("*** Begin Patch", ...body, "*** End Patch");
const diff = (...body) => lines("--- a/f.py", "+++ b/f.py", ...body);
const TWINS = lines(
  "class A:",
  "  def run():",
  "    go()",
  "class B:",
  "  def run():",
  "    go()",
  "  def stop():",
  "    go()",
);
const twinsWith = (index, line) => ({ "f.py": TWINS.split("\n").with(index, line).join("\n") });
const ABC = { "f.py": "a\nb\nc\n" };

describe.each([
  ["as sent", (input) => input],
  ["with CRLF and a BOM", (input) => `\ufeff${input.replaceAll("\n", "\r\n")}`],
])("input %s", (_, saved) => {
  test.each([
    [
      "aider blocks in prose",
      ABC,
      lines(
        "Sure:",
        "",
        "**f.py**",
        "```python",
        block("a", "1"),
        "```",
        "And `f.py` again, for self.name:",
        "```",
        block("c", []),
        "```",
        "",
        "docs/new file.md",
        block([], "# Hi"),
      ),
      { "f.py": "1\nb\n", "docs/new file.md": "# Hi\n" },
    ],
    [
      "Cline markers",
      ABC,
      lines(
        "<path>f.py</path>",
        "<diff>",
        "------- SEARCH",
        "b",
        "=======",
        "2",
        "+++++++ REPLACE",
        "</diff>",
      ),
      { "f.py": "a\n2\nc\n" },
    ],
    [
      "Roo line hints, moved by earlier blocks",
      { "f.py": TWINS },
      lines(
        "f.py",
        block([":start_line:1", "-------", "class A:"], ["#", "#", "#", "class A:"]),
        block([":start_line:6", ":end_line:6", "-------", "    go()"], "    x()"),
      ),
      { "f.py": `#\n#\n#\n${twinsWith(5, "    x()")["f.py"]}` },
    ],
    [
      "escaped and other-length dividers",
      { "f.rst": "Hi\n===\n=======\n" },
      lines("f.rst", block(["Hi", "===", "\\======="], ["Ho", "==="])),
      { "f.rst": "Ho\n===\n" },
    ],
    [
      "a block as whole lines",
      { "f.py": "ab\nb\n" },
      lines("f.py", block("b", "2")),
      { "f.py": "ab\n2\n" },
    ],
    [
      "a patch of every kind",
      { ...ABC, old: "x" },
      patch(
        "*** Add File: n",
        "+new",
        "*** Delete File: old",
        "*** Update File: f.py",
        "*** Move to: d/g",
        " a",
        "-b",
        "+2",
        "",
      ),
      { n: "new\n", "d/g": "a\n2\nc\n" },
    ],
    [
      "a patch in a heredoc",
      ABC,
      `apply_patch <<'EOF'\n${patch("  *** Update File: f.py ", "@@", "+d", "*** End of File")}EOF\n`,
      { "f.py": "a\nb\nc\nd\n" },
    ],
    [
      "stacked anchors",
      { "f.py": TWINS },
      patch("*** Update File: f.py", "@@ class B:", "@@   def run():", "-    go()", "+    x()"),
      twinsWith(5, "    x()"),
    ],
    [
      "an anchor's own block",
      { "f.py": TWINS },
      patch("*** Update File: f.py", "@@ class A", "-    go()", "+    x()"),
      twinsWith(2, "    x()"),
    ],
    [
      "an end-of-file mark",
      { "f.py": TWINS },
      patch("*** Update File: f.py", "@@", "-    go()", "+    x()", "*** End of File"),
      twinsWith(7, "    x()"),
    ],
    [
      "context that looks like a header",
      { "f.py": "*** Add File: x\nb\n" },
      patch("*** Update File: f.py", " *** Add File: x", "-b"),
      { "f.py": "*** Add File: x\n" },
    ],
    [
      "a twin at its stated line",
      { "f.py": TWINS },
      diff("@@ -6 +6 @@", "-    go()", "+    x()"),
      twinsWith(5, "    x()"),
    ],
    [
      "wrong counts and a wrong line",
      ABC,
      lines(
        "Here:",
        "```diff",
        diff("@@ -40,9 +40,1 @@", " a", "-b", "+2", "+3", " c").trimEnd(),
        "```",
        "- done",
      ),
      { "f.py": "a\n2\n3\nc\n" },
    ],
    [
      "counts that are too small",
      ABC,
      diff("@@ -1,1 +1,1 @@", "-a", "+1", " b", "-c", "+3"),
      { "f.py": "1\nb\n3\n" },
    ],
    [
      "hunks without numbers",
      ABC,
      diff("@@ ... @@", "-a", "+1", "", "@@", "-c", "+3"),
      { "f.py": "1\nb\n3\n" },
    ],
    [
      "diff -u with time stamps",
      ABC,
      lines(
        "--- f.py.orig\t2026-01-01 10:00:00",
        "+++ f.py\t2026-01-01 10:01:00",
        "@@ -2 +2 @@",
        "-b",
        "+2",
      ),
      { "f.py": "a\n2\nc\n" },
    ],
    [
      "rows that look like a header",
      { "f.py": "-- x\nb\n" },
      diff("@@ -1 +1 @@", "--- x", "+++ y", "@@ -2 +2 @@", "-b", "+2"),
      { "f.py": "++ y\n2\n" },
    ],
    [
      "fenced JSON with a string of edits",
      ABC,
      lines(
        "```json",
        JSON.stringify({
          file_path: "f.py",
          edits: JSON.stringify([{ old_str: "b", new_str: "2", replace_all: "false" }]),
        }),
        "```",
      ),
      { "f.py": "a\n2\nc\n" },
    ],
    [
      "a list after a complete hunk",
      ABC,
      diff("@@ -1 +1 @@", "-a", "+A", "", "- Renamed a"),
      { "f.py": "A\nb\nc\n" },
    ],
    [
      "a labelled new file",
      {},
      lines("1. New file: src/n.js", block([], "x")),
      { "src/n.js": "x\n" },
    ],
    [
      "JSON after prose",
      ABC,
      lines("Here it is:", "```json", '{"kind":"delete","path":"f.py"}', "```"),
      {},
    ],
    [
      "diff -N",
      { f: "a\n" },
      lines(
        "--- a/f\t2026-01-01 10:00:00",
        "+++ b/f\t1970-01-01 00:00:00.000000000 +0000",
        "@@ -1 +0,0 @@",
        "-a",
      ),
      {},
    ],
    [
      "a hunk of context as an anchor",
      { "f.py": TWINS },
      patch("*** Update File: f.py", "@@", "   def stop():", "@@", "-    go()", "+    x()"),
      twinsWith(7, "    x()"),
    ],
  ])("%s", async (_, files, input, want) => {
    expect(await filesAfter(files, saved(input))).toEqual(want);
  });

  test.each([
    [2, /no ">>>>>>> REPLACE"/, lines("f.py", "<<<<<<< SEARCH", "a", "=======", "b")],
    [2, /no ">>>>>>> REPLACE"/, lines("f.py", "<<<<<<< SEARCH", "a", block("b", "c"))],
    [2, /no "======="/, lines("f.py", "<<<<<<< SEARCH", "a", ">>>>>>> REPLACE")],
    [5, /second "======="/, lines("f.py", block("a", ["=======", "b"]))],
    [2, /names no file/, lines("Change it like so:", block("a", "b"))],
    [
      8,
      /f.py or for other.py/,
      lines("f.py", block("a", "b"), "Now the same in `other.py`, as follows:", block("a", "b")),
    ],
    [8, /cut off/, lines("f.py", block("a", "b"), "g.py", "```python")],
    [7, /cut off/, lines("f.py", block("a", "b"), "<<<<<<< SEA")],
    [8, /part of no block/, lines("f.py", block("a", "b"), "<<<< search", ">>>>>>> REPLACE")],
    [
      7,
      /mixes SEARCH\/REPLACE with unified diff/,
      lines("f.py", block("a", "b")) + diff("@@", "-a"),
    ],
    [1, /no "\*\*\* End Patch"/, lines("*** Begin Patch", "*** Delete File: f.py")],
    [1, /patch is empty/, patch()],
    [2, /Expected/, patch("*** Frobnicate File: f.py")],
    [2, /changes nothing/, patch("*** Update File: f.py")],
    [3, /must start with "\+"/, patch("*** Add File: n", "text")],
    [4, /Each line of a hunk/, patch("*** Update File: f.py", "@@", "a", "-b")],
    [3, /place is unclear/, patch("*** Update File: f.py", "@@ a", "+b")],
    [3, /place is unclear/, diff("@@ -2,0 +3 @@", "+x")],
    [3, /stops short/, diff("@@ -1,3 +1,3 @@", " a", "-b")],
    [3, /stops short/, diff("@@ -1,3 +1,3 @@", " a", "-b", "+par").trimEnd()],
    [1, /never closed/, `\`\`\`diff\n${diff("@@", "-a", "+b")}`],
    [6, /outside any hunk/, diff("@@", "-a", "b", "+c")],
    [1, /no hunk/, diff()],
    [8, /outside any hunk/, diff("@@", "-a", "+A", "...", "", "-d", "+D")],
    [6, /outside any hunk/, diff("@@", "-a", "items:", "- x: 1")],
    [7, /outside any hunk/, lines("```", diff("@@", "-a", "+A", "}").trimEnd(), "```")],
    [5, /stops short/, lines("--- /dev/null", "+++ b/n", "@@ -0,0 +1,2 @@", "+{", "}")],
    [3, /stops short/, diff("@@ -1,3 +1,3 @@", " a", "-b", "")],
    [6, /stops short/, diff("@@ -1,3 +1,3 @@", " a", "-b", "[output truncated]")],
    [1, /no hunk/, "diff --git a/main.py b/main.p\n"],
    [1, /no hunk/, "diff --git a/f b/ggg\nrename from f\nrename to gg"],
    [1, /no hunk/, lines("diff --git a/n b/n", "new file mode 100644", "index 0000000..1234567")],
    [
      8,
      /test_a.py or for a.py/,
      lines("test_a.py", block("a", "b"), "Now the same in a.py, as follows:", block("a", "b")),
    ],
    [2, /backticks/, lines("Create util.py", block([], "b"))],
    [7, /part of no block/, lines("f.py", block("a", "b"), "<<<<<<< ORIGINAL", "c")],
    [7, /cut off/, lines("f.py", block("a", "b"), "------- SEAR")],
    [10, /cut off/, lines("f.py", "```", block("a", "b"), "```", "```", "g.py")],
    [
      2,
      /no "======="/,
      lines("f.md", "<<<<<<< SEARCH", "Title", "=====", "text", ">>>>>>> REPLACE"),
    ],
    [5, /place is unclear/, patch("*** Update File: f.py", "@@", " a", "@@", "+b")],
    [3, /place is unclear/, patch("*** Update File: f.py", "@@ -1,0 +2,1 @@", "+b")],
    [5, /not between/, patch("*** Delete File: f.py") + lines("-a", "*** End Patch")],
    [
      3,
      /Binary patches/,
      lines("diff --git a/x b/x", "index 1..2 100644", "Binary files a/x and b/x differ"),
    ],
    [2, /Symbolic links/, lines("diff --git a/x b/x", "new file mode 120000")],
    [3, /not valid JSON/, '[\n{"path": "a",\n oops}]'],
    [1, /holds no change/, "I could not find the bug."],
    [1, /holds no change/, "[]"],
  ])("PARSE_ERROR at line %d: %s", (line, message, input) => {
    expect(parseChanges(saved(input)).error).toEqual({
      code: "PARSE_ERROR",
      line,
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  ["MULTIPLE_MATCHES", diff("@@ -5 +5 @@", "-    go()", "+    x()")],
  ["MULTIPLE_MATCHES", patch("*** Update File: f.py", "@@ class B:", "-    go()", "+    x()")],
  ["MULTIPLE_MATCHES", patch("*** Update File: f.py", "@@ def run():", "-    go()", "+    x()")],
  ["NOT_FOUND", patch("*** Update File: f.py", "@@ class C:", "-class A:")],
  ["NOT_FOUND", patch("*** Update File: f.py", "-class A:", "*** End of File")],
  ["NOT_FOUND", lines("--- a/f.py", "+++ /dev/null", "@@ -1 +0,0 @@", "-other")],
  ["FILE_EXISTS", diff("@@ -0,0 +1 @@", "+x")],
  ["FILE_EXISTS", patch("*** Add File: f.py", "+x")],
])("a hint never guesses: %s for %j", async (code, input) => {
  expect((await filesAfter({ "f.py": TWINS }, input)).code).toBe(code);
});

test.each([
  ["newText", { path: "f", oldText: "a", newText: null }],
  ["oldText", { path: "f", oldText: "a", old_string: "b", newText: "c" }],
  ["force", { path: "f", oldText: "a", newText: "b", force: true }],
  ["edits[1].newText", { path: "f", edits: [{ oldText: "a", newText: "" }, { oldText: "b" }] }],
  ["replaceAll", { changes: [{ path: "f", oldText: "a", newText: "b", replaceAll: "no" }] }],
  ["kind", { kind: "chmod", path: "f" }],
])("JSON is refused by the name of %s", (field, value) => {
  expect(parseJsonChanges(JSON.stringify(value)).error).toMatchObject({
    code: "INVALID_INPUT",
    field,
    index: 0,
  });
});

test("each parser works by itself", () => {
  const edit = { path: "f.py", oldText: "a\n", newText: "b\n", wholeLines: true };
  expect(parseSearchReplace(block("a", "b"), { path: "f.py" }).changes).toEqual([edit]);
  expect(parseApplyPatch(patch("*** Update File: f.py", "-a", "+b")).changes).toEqual([edit]);
  expect(parseUnifiedDiff(diff("@@ -3 +3 @@", "-a", "+b")).changes).toEqual([
    { ...edit, hint: { line: 3 } },
  ]);
  expect(parseChanges(undefined).error.code).toBe("INVALID_INPUT");
});
