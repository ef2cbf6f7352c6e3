import { readFileSync } from "node:fs";
import { applyEdit, createStack, strictStack, trim } from "spanedit";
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

  test.each([
    [{ oldText: "5:   return None" }, 4],
    [{ oldText: "1:   return None" }, 1],
    [{ oldText: "99:   return None" }, 7],
    [{ oldText: "  return Nome", lines: [5, 6] }, 4],
  ])("offers, of several like places, the one at the line that %j names", (edit, line) => {
    const text = "def a():\n  return None\n\ndef b():\n  return None\n\ndef c():\n  return None\n";
    const { nearest, message } = applyEdit(text, { newText: "x", ...edit }).error;
    expect(nearest.line).toBe(line);
    expect(message).toContain("Other places may be as close, so check the line.");
  });

  test.each([
    [
      "send(url, {\n  headers: auth,\n  body: payload,\n});",
      "send(url, { headers: auth, body: payload });",
    ],
    ["x = combine(first, second, third);", "combine(\n  first,\n  second,\n  third,\n)"],
    ["The quick brown\nfox jumps over the\nlazy dog.", "quick brown fox jumps over the lazy"],
  ])("finds %j that was wrapped otherwise", (text, oldText) => {
    const { nearest, message } = refusalOf(oldText, `above\n${text}\nbelow\n`);
    expect(nearest).toEqual({ line: 2, text });
    expect(message).toContain("wrapped or spaced differently");
  });

  test.each([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("finds a line in %s that oldText has in %s", (inFile, sent) => {
    const line = "설치 방법을 설명합니다";
    expect(refusalOf(line.normalize(sent), `x\n${line.normalize(inFile)}\n`).nearest.line).toBe(2);
  });

  test.each([
    ["It never guesses at places.", "«…It never guesses where to write."],
    ["He never guesses where to write.", "«…It never guesses where to write."],
  ])("shows the part of a long line that %j is meant for", (oldText, shown) => {
    const text = `${"Words before. ".repeat(12)}It never guesses where to write. More.\n`;
    expect(refusalOf(oldText, text).message).toContain(`file:    ${shown}`);
  });

  test("quotes a key that looks like a gutter, and blames no depth behind a real one", () => {
    expect(refusalOf("  404: 'Not Found',", "  404: 'Not found',\n").message).toContain(
      "oldText: «  404: 'Not Found',»",
    );
    expect(refusalOf("1:    open()\n2:    shut()", "    open()\n    shut()\n").message).not.toMatch(
      /differ/,
    );
  });

  test("takes no part of a line for a twin of the place", () => {
    const text = "return value\nx\nreturn value + 1\n= return value\n";
    expect(refusalOf("3: return value", text).message).toContain("If you meant lines 1-2");
  });

  test("says when it is the stack that cannot match", () => {
    const edit = { oldText: "open_socket(host", newText: "x" };
    const messageFor = (more, stack) =>
      applyEdit(FILE, { ...edit, ...more }, { stack }).error.message;
    expect(messageFor({}, createStack(trim))).toContain("Does it lack exact?");
    expect(messageFor({ wholeLines: true })).not.toContain("exact?");
    expect(messageFor({ lines: [1, 2] })).not.toContain("exact?");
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
    [
      /^oldText was not found\. "\.\.\." is not/,
      "def connect(host):\n...\n\treturn open_socket(host)",
    ],
    [/not a wildcard/, "def connect(host):\n\t\t//...\n\treturn open_socket(host)"],
    [/only whitespace/, "   "],
    [/The file is empty\. To fill it, write it as a new file\.$/, "port", ""],
    [/NUL characters.*UTF-16/, "port", "p\0o\0r\0t\0"],
  ])("names the cause: %s", (cause, oldText, text) => {
    expect(refusalOf(oldText, text).message).toMatch(cause);
  });

  test.each([
    [
      "a fragment at each end",
      "x = alpha(1)\nbravo(2)\ncharlie(3) + y\n",
      "alpha(1)\nbravo(7)\ncharlie(3)",
      2,
    ],
    [
      "a fragment that is right",
      "x = alpha(1)\nbravo(2)\ncharlie(3) + y\nz\n",
      "alpha(1)\nbravo(2)\ncharlie(4)",
      3,
    ],
    [
      "a line that only ends alike",
      "alpha(1)\nx = bravo(2)\ncharlie(3)\n",
      "alpha(1)\nbravo(2)\ncharlie(3)",
      2,
    ],
    [
      "a line that only starts alike",
      "alpha(1)\nbravo(2) + x\ncharlie(3)\n",
      "alpha(1)\nbravo(2)\ncharlie(3)",
      2,
    ],
    [
      "tolerated quotes and depth",
      "  say(“a”, ‘b’)\n  bravo(2)\n  charlie(3)\n",
      "say(\"a\", 'b')\nbravo(7)\ncharlie(3)",
      2,
    ],
    ["a last line that goes on", "\talpha(1)\n\t\tbravo(2) + x\n", "  alpha(1)\n\t\tbravo(2)", 1],
  ])("the first real difference is shown, past %s", (_, text, oldText, line) => {
    expect(refusalOf(oldText, text).message).toContain(`first difference is at line ${line}:`);
  });

  test.each([
    ["  size = 10", "  size = 12"],
    ["\tsize = 10", "\tsize = 12"],
    ["size = é", "size = ü"],
    ["\t size = 10", "\t size = 12"],
  ])("adds no remark to the plain difference of %j and %j", (text, oldText) => {
    expect(refusalOf(oldText, text).message).toMatch(/oldText: «.*»\nIf you meant line 1, /);
  });

  test("takes a \\n inside a string for source text", () => {
    const { message } = refusalOf('print("total:\\nsum", 2)', 'print("total:\\nsum", 1)\n');
    expect(message).toContain('oldText: «print("total:\\nsum", 2)»');
    expect(message).not.toContain("literal");
  });

  test("cuts a long line down to its difference", () => {
    const [head, tail] = ["first ".repeat(30), " last".repeat(30)];
    expect(refusalOf(`${head}one${tail}`, `${head}two${tail}`).message).toContain(
      `«…${head.slice(-60)}two${tail.slice(0, 56)}…»`,
    );
  });

  test.each([[[1, 1]], [[3, 9]]])(
    "says where the text stands if it is outside lines %j",
    (lines) => {
      expect(
        applyEdit("x\nalpha beta\ny\n", { oldText: "alpha beta", newText: "z", lines }).error
          .message,
      ).toContain("stands at line 2 instead");
    },
  );

  test.each([0, 130_000])(
    "finds the place in real code for nearly every slip, after %d more lines",
    (padding) => {
      const source = readFileSync(
        new URL("../../../node_modules/typescript/lib/lib.es2015.core.d.ts", import.meta.url),
        "utf8",
      );
      const rows = source.split(/\r?\n/);
      const text = "// unrelated padding line ######\n".repeat(padding) + rows.join("\n");
      const slips = [
        (block) => block.with(0, `${block[0]} // note`),
        (block) => block.with(2, "    somethingElse(entirely);"),
        (block) => block.toSpliced(2, 1),
        (block) => block.toSpliced(2, 0, "    anInventedLine();"),
        (block) => block.map((row) => row.replace(/[a-z]{4,}/, "changed")),
      ];
      const outcomes = [];
      for (let first = 20; first < rows.length - 9; first += padding ? 37 : 13) {
        const block = rows.slice(first, first + 7);
        const right = block.join("\n");
        if (
          !block[0].trim() ||
          !block[2].trim() ||
          !block[6].trim() ||
          text.indexOf(right) !== text.lastIndexOf(right)
        )
          continue;
        for (const slip of slips)
          outcomes.push(refusalOf(slip(block).join("\n"), text)?.nearest?.text === right);
      }
      expect(outcomes.length).toBeGreaterThan(15);
      expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.9);
    },
  );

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

  test("finds newText beside the place, without its padding, and not far from it", () => {
    expect(refusalOf("\ttimeout = 10", FILE, "\n\ttimeout = 30\n\n").message).toMatch(/line 5, so/);
    expect(refusalOf("\thandle.shutdwn()", FILE, "import os").message).not.toMatch(/already/);
    expect(refusalOf("zzzz qqqq", FILE, "shutdown").message).toMatch(/line 9, so/);
  });

  test.each(["\ttimeout = 60 ...", "...timeout = 60"])(
    "takes the dots of %j for text",
    (oldText) => {
      expect(refusalOf(oldText).message).not.toMatch(/wildcard/);
    },
  );

  test.each([
    [{ oldText: "retries = 3\ntimeout = 30\n\n\n", lines: [1, 1] }, "It differs in blank lines"],
    [{ oldText: "retries = 3\n\ntimeout = 30", wholeLines: true }, "It must be whole lines"],
  ])("says what else is wrong with %j", (edit, reason) => {
    const text = "retries = 3\ntimeout = 30\n";
    const { error } = applyEdit(text, { newText: "x", ...edit }, { stack: strictStack });
    expect(error.message).toContain(reason);
  });

  test("gives an offer whole or not at all", () => {
    const endings = [1_400, 1_500, 1_600, 1_700].map((length) => {
      const line = `limit = 1 ${"x".repeat(length)} end`;
      const { message } = refusalOf(line.replace("1", "2"), line);
      return message.endsWith(line) || message.slice(-20);
    });
    expect(new Set(endings)).toEqual(new Set([true, "opy oldText from it."]));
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

  test("offers a line with two matches once", () => {
    expect(refusalOf("f(a)", "f(a) + f(a)\n").message.match(/A unique/g)).toHaveLength(1);
  });

  test("looks below where the lines above are alike", () => {
    expect(refusalOf("x\n", "\ufeffx\none\nx\ntwo\n").matches[0]).toEqual({
      line: 1,
      uniqueOldText: "x\none",
    });
  });

  test("counts only non-blank lines, up to forty, and keeps a final line break", () => {
    const twins = (shared) =>
      ["one", "two"]
        .map((name) => `${name}\n${"same\n\n".repeat(shared)}twin\n${"same\n".repeat(50)}`)
        .join("");
    expect(refusalOf("twin\n", twins(39)).matches[0].uniqueOldText).toBe(
      `one\n${"same\n\n".repeat(39)}twin\n`,
    );
    expect(refusalOf("twin\n", twins(40)).message).toBe(
      "oldText matches 2 places, at lines 82, 214. To change one, add neighbouring lines to oldText " +
        "and newText until it is unique. To change all, set replaceAll to true.",
    );
    expect(refusalOf("x", "x\n\n \none\nx\n\n \ntwo").matches[0].uniqueOldText).toBe("x\n\n \none");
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
