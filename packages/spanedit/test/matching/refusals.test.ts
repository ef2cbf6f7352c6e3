import { applyEdit, strictStack } from "spanedit";
import { describe, expect, test } from "vitest";

const FILE = [
  "import os",
  "",
  "def connect(host):",
  "\tretries = 3",
  "\ttimeout = 30",
  "\treturn open_socket(host, timeout)",
  "",
  "def close(handle):",
  "\thandle.shutdown()",
  "",
].join("\n");

const refusalOf = (oldText, text = FILE, newText = "changed()", stack = strictStack) =>
  applyEdit(text, { oldText, newText }, { stack }).error;

describe("NOT_FOUND", () => {
  test("shows the first difference, and offers text that can be sent back", () => {
    const { nearest, message } = refusalOf(
      "\tretries = 3\n\ttimeout = 60\n\treturn open_socket(host, timeout)",
    );
    expect(nearest).toEqual({
      line: 4,
      text: "\tretries = 3\n\ttimeout = 30\n\treturn open_socket(host, timeout)",
    });
    expect(message).toBe(
      "oldText was not found.\nThe first difference is at line 5:\n  file:    «\\ttimeout = 30»\n  oldText: «\\ttimeout = 60»\n" +
        `If you meant lines 4-6, send this as oldText, and base newText on it:\n${nearest.text}`,
    );
    expect(applyEdit(FILE, { oldText: nearest.text, newText: "x" }).strategy).toBe("exact");
  });

  test.each([
    [
      "a line that oldText lacks",
      "def connect(host):\n\ttimeout = 30\n\treturn open_socket(host, timeout)",
      3,
      4,
    ],
    ["a line that the file lacks", "\tretries = 3\n\tlog(it)\n\ttimeout = 30", 4, 2],
    ["a first line that differs", "def attach(server):\n\tretries = 3\n\ttimeout = 30", 3, 3],
    ["a typing error in one line", "handle.shutdwn()", 9, 1],
    ["a part of a line", "open_socket(host, time_limit)", 6, 1],
    ["a gutter", "8 | def close(handle):\n9 | \thandle.shutdown()", 8, 2],
  ])("finds the place despite %s", (_, oldText, line, lineCount) => {
    const text = FILE.split("\n")
      .slice(line - 1, line - 1 + lineCount)
      .join("\n");
    expect(refusalOf(oldText).nearest).toEqual({ line, text });
  });

  test("prefers the closer of two similar places, in a large text too", () => {
    const filler = "filler line of no interest\n".repeat(100_000);
    const block = (size) => `open_the_archive(path)\nreserve(${size})\nverify_checksum(path)\n`;
    const text = `${filler}open_the_archive(path)\nother()\nstuff()\n${filler}${block(10)}`;
    expect(refusalOf(block(20), text).nearest).toEqual({
      line: 200_004,
      text: block(10).trimEnd(),
    });
  });

  test("widens the offer until it is unique", () => {
    const text = "first:\n  limit = 100\nsecond:\n  limit = 100\n";
    expect(refusalOf("  limit = 105", text).nearest).toEqual({
      line: 1,
      text: "first:\n  limit = 100",
    });
  });

  test("offers nothing when nothing is near", () => {
    expect(refusalOf("SELECT name FROM users")).toEqual({
      code: "NOT_FOUND",
      message:
        "oldText was not found.\nNo similar text was found. Read the file again, and copy oldText from it.",
    });
    expect(refusalOf("anything", "").nearest).toBeUndefined();
  });

  test.each([
    [/line numbers/, "     4\tretries = 3"],
    [/line numbers/, "12: nothing like it\n13: at all"],
    [/not a wildcard/, "def connect(host):\n\t...\n\treturn open_socket(host, timeout)"],
    [/not a wildcard/, "def connect(host):\n\t# ... more\n"],
    [/file is indented with tabs, and oldText with spaces/, "    retries = 3\n    timeout = 30"],
    [/file is indented with spaces, and oldText with tabs/, "\tretries = 3", "  retries = 3\n"],
    [/differ in indentation/, "\t\tretries = 3\n\t\ttimeout = 30"],
    [/«\\tretries = 3 »\nThey differ in trailing/, "\tretries = 3 \n\ttimeout = 30"],
    [/literal \\n/, "\tretries = 3\\n\ttimeout = 30"],
    [/\\u\{00A0\}.*U\+00A0 where oldText has U\+0020/s, "weight = 20 kg", "weight = 20\u00a0kg\n"],
    [/\\u\{200B\}/, "hidden_name = 1", "hidden\u200b_name = 1\n"],
    [/U\+2019 where oldText has U\+0027/, "it's a long way", "it’s a long way\n"],
    [/normal forms/, "le café noir", "le cafe\u0301 noir\n"],
    [/differs in blank lines/, "import os\ndef connect(host):"],
    [/file lacks line 3 of oldText/, "def close(handle):\n\thandle.shutdown()\n\tend()"],
    [/only whitespace/, "   "],
    [/NUL characters.*UTF-16/, "port", "p\0o\0r\0t\0"],
  ])("names the cause: %s", (cause, oldText, text) => {
    expect(refusalOf(oldText, text).message).toMatch(cause);
  });

  test("says when the edit seems applied already, and only then", () => {
    expect(refusalOf("\ttimeout = 10", FILE, "\ttimeout = 30").message).toMatch(
      /line 5, so this edit may be already applied/,
    );
    expect(
      refusalOf("zzzz qqqq", FILE.replaceAll("\n", "\r\n"), "retries = 3\n\ttimeout").message,
    ).toMatch(/line 4, so/);
    expect(refusalOf("\ttimeout = 10", FILE, "\ttimeout = 3").message).not.toMatch(/already/);
    expect(refusalOf("\tretries = 4\n\ttimeout = 30", FILE, "\ttimeout = 30").message).not.toMatch(
      /already/,
    );
    expect(refusalOf("zzzz qqqq", FILE, "os").message).not.toMatch(/already/);
  });

  test("blames no gutter or wildcard that the file really has", () => {
    expect(
      refusalOf("1 | green tea\n2 | plum jelly", "1 | green tea\n2 | plum jam\n").message,
    ).not.toMatch(/line numbers/);
    expect(
      refusalOf("def area(self, unit):\n    ...", "def area(self):\n    ...\n").message,
    ).not.toMatch(/wildcard/);
  });

  test("stays under 2,000 characters, and shows the part of a long line that differs", () => {
    const rows = Array.from(
      { length: 300 },
      (_, index) => `row ${index} ${"word ".repeat(100)}end`,
    );
    const { message, nearest } = refusalOf(
      rows.with(7, rows[7].replace("end", "fin")).join("\n"),
      rows.join("\n"),
    );
    expect(message).toMatch(
      /line 8:\n.*«….*word end»\n.*word fin»\nThe closest text is at lines 1-300\./,
    );
    expect(nearest.text).toBe(rows.join("\n"));
  });
});

describe("MULTIPLE_MATCHES", () => {
  test("lists the lines, each with the shortest unique oldText", () => {
    const { count, matches, message } = refusalOf(
      "open: true",
      "north:\r\n\r\n  open: true\r\nsouth:\r\n  open: true\r\n",
    );
    expect(count).toBe(2);
    expect(matches).toEqual([
      { line: 3, uniqueOldText: "north:\r\n\r\n  open: true" },
      { line: 5, uniqueOldText: "south:\r\n  open: true" },
    ]);
    expect(message).toMatch(
      /^oldText matches 2 places, at lines 3, 5\..*replaceAll.*for line 5:\nsouth:/s,
    );
  });

  test("looks below where the lines above are alike", () => {
    expect(refusalOf("x\n", "\ufeffx\none\nx\ntwo\n").matches[0]).toEqual({
      line: 1,
      uniqueOldText: "x\none",
    });
  });

  test("caps the list, and offers nothing that is not unique", () => {
    const { count, matches, message } = refusalOf("row", "row\n".repeat(500));
    expect(count).toBe(500);
    expect(matches).toEqual(Array.from({ length: 10 }, (_, index) => ({ line: index + 1 })));
    expect(message).toContain("500 places, the first at lines 1, 2,");
  });

  test("leaves out of the message the offers that do not fit", () => {
    const text = ["a", "b", "c"].map((name) => `${name.repeat(800)} twin\n`).join("");
    const { message, matches } = refusalOf("twin", text);
    expect(message.match(/A unique oldText/g)).toHaveLength(2);
    expect(matches[2].uniqueOldText).toHaveLength(805);
    expect(refusalOf("twin", `${"x".repeat(5_000)} twin twin`)).toMatchObject({
      matches: [{ line: 1 }, { line: 1 }],
      message: expect.stringContaining("at line 1."),
    });
  });
});

describe("warnings", () => {
  const codesFor = (text, oldText, newText) =>
    applyEdit(text, { oldText, newText }).warnings.map(({ code }) => code);

  test.each([
    ["EDIT_MARKER", "<<<<<<< SEARCH"],
    ["EDIT_MARKER", "+++++++ REPLACE"],
    ["EDIT_MARKER", "------- SEARCH"],
    ["EDIT_MARKER", ">>>>>>> theirs"],
    ["EDIT_MARKER", "*** End Patch"],
    ["EDIT_MARKER", "run();\n======="],
    ["ELISION", "  // ... existing code ..."],
    ["ELISION", "# … rest of the function"],
    ["ELISION", "<!-- ... other content -->"],
    ["ELISION", "/* rest of the code remains unchanged */"],
    ["ELISION", "// existing code here"],
    ["ELISION", "// ...existing code..."],
    ["ELISION", "# rest of the code..."],
    ["ELISION", "f() /* ... (unchanged) */"],
    ["ELISION", "... the rest of the file"],
    ["EDIT_MARKER", "import os\n======="],
    ["TRUNCATED", "data = [1, 2, [truncated]"],
    ["TRUNCATED", "[... 40 lines truncated ...]"],
  ])("%s for %j", (code, added) => {
    expect(applyEdit("old\n", { oldText: "old", newText: `new\n${added}` }).warnings).toEqual([
      { code, message: expect.stringContaining(added.split("\n").at(-1).trim()) },
    ]);
    expect(codesFor(`${added}\nold\n`, `${added}\nold`, `${added}\nnew`)).toEqual([]);
  });

  test.each([
    "Heading\n=======",
    "merge(...existing)",
    "// Loading...",
    "// Skip the rest of the line",
    "# existing users keep their plan",
    "const truncated = items[truncatedIndex];",
    "print('waiting for the remaining ...')",
    ">>> 1 + 1",
    "...existing,",
    "# Wait for the remaining jobs ...",
    "f(text + '... [truncated]')",
  ])("none for %j", (added) => {
    expect(codesFor("old\n", "old", added)).toEqual([]);
  });

  test.each([
    [["PARTIAL_INDENT"], "  a()", "  a()\n  b()"],
    [["PARTIAL_INDENT"], "a()", "a()\nb()"],
    [[], "a()", "a()\n    b()"],
    [[], "a()", "a()\n}"],
    [[], "a()", "a()\n\ndef b():"],
    [[], "  a()", "  b()"],
    [[], "    a()", "    a()\n    b()"],
    [["PARTIAL_INDENT"], "a()\n    z()", "b()\na()\n    z()"],
    [["PARTIAL_INDENT"], "a()", "if y {\n    a()\n}"],
    [["PARTIAL_INDENT"], "a()\n", ""],
    [[], "a()", ""],
    [[], "a()", "if y:\n        a()"],
    [[], " a()", " a()\n    b()"],
  ])("%j for %j to %j at a depth of four", (codes, oldText, newText) => {
    expect(codesFor("if x:\n    a()\n    z()\n", oldText, newText)).toEqual(codes);
  });

  test.each([
    [["ALREADY_PRESENT"], "two\n", "one\ntwo\n"],
    [["ALREADY_PRESENT"], "two", "one\ntwo\n\n}"],
    [[], "two\n", "two\n\n"],
    [[], "one\n", "one\nt"],
    [[], "one\n", "zero\none\n"],
    [[], "two\n\n", "one\n"],
  ])("%j for %j to %j", (codes, oldText, newText) => {
    expect(codesFor("one\ntwo\n\n}\n", oldText, newText)).toEqual(codes);
  });
});
