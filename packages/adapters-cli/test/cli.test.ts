import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  BIN,
  BUILT_INDEX,
  contentsOf,
  folderWith,
  spanedit,
} from "../../../test/support/folder.ts";
import manifest from "../../spanedit/package.json" with { type: "json" };

const FILES = { "app.py": "def f():\n    port = 80\n    - item\n" };
const EDIT = ["edit", "app.py", "--old", "port = 80", "--new", "port = 8080"];

describe("edit", () => {
  test("edits, and shows the diff and the strategy", () => {
    const root = folderWith(FILES);
    const run = spanedit(root, [
      "edit",
      "app.py",
      "--old",
      "port = 80\n- item",
      "--new",
      "- first\nport = 80\n- item",
    ]);
    expect(run).toMatchObject({
      status: 0,
      stderr: "",
      stdout:
        "--- a/app.py\n+++ b/app.py\n@@ -1,3 +1,4 @@\n def f():\n+    - first\n     port = 80\n     - item\nEdited app.py at line 2 (indent)\n",
    });
    expect(contentsOf(root)["app.py"]).toContain("    - first\n");
  });

  test("--dry-run --json prints the result alone and writes nothing", () => {
    const root = folderWith(FILES);
    expect(JSON.parse(spanedit(root, [...EDIT, "--dry-run", "--json"]).stdout)).toMatchObject({
      ok: true,
      dryRun: true,
    });
    expect(contentsOf(root)).toEqual(FILES);
  });

  test("takes its texts from a file as Windows saves it, and from standard input", () => {
    const root = folderWith({ f: "é é\n", old: Buffer.from("\ufeffé", "utf16le") });
    expect(
      spanedit(root, ["edit", "f", "--old-file", "old", "--new-file", "-", "--all"], {
        input: "$&",
      }).stdout,
    ).toMatch(/2 places from line 1/);
    expect(contentsOf(root).f).toBe("$& $&\n");
  });

  test("refuses what it doubts, and names the flag that insists", () => {
    const root = folderWith(FILES);
    const args = EDIT.with(5, "// ... existing code ...");
    expect(spanedit(root, args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^ELISION.*add --allow ELISION\./s),
    });
    expect(spanedit(root, [...args, "--allow", "ELISON"]).stderr).toMatch(/--allow has "ELISON"/);
    expect(contentsOf(root)).toEqual(FILES);
    expect(spanedit(root, [...args, "--allow", "EDIT_MARKER,ELISION"]).status).toBe(0);
  });

  test("is confined only under --root", () => {
    const top = folderWith({ ...FILES, "sub/x": "" });
    expect(spanedit(top, [...EDIT.with(1, "../app.py"), "--root", "sub"]).stderr).toMatch(
      /^OUTSIDE_ROOT/,
    );
    expect(spanedit(`${top}/sub`, EDIT.with(1, "../app.py")).status).toBe(0);
  });

  test.each([
    [1, /^NOT_FOUND in app.py: /, EDIT.with(3, "port = 81")],
    [1, /^STALE_CONTENT/, [...EDIT, "--if-version", "0"]],
    [1, /Did you mean "app.py"/, EDIT.with(1, "App.py")],
    [1, /^NOT_FOUND/, [...EDIT.with(3, " port = 80 "), "--stack", "exact,eol"]],
    [1, /To change all, add --all/, EDIT.with(3, "t")],
    [2, /--old is empty/, EDIT.with(3, "")],
    [2, /--new or --new-file is required/, EDIT.slice(0, 4)],
    [2, /--new needs a value/, EDIT.with(5, "--dry-run")],
    [2, /no option --force/, [...EDIT, "--force"]],
    [2, /given twice/, [...EDIT, "--old", "x"]],
    [2, /one argument too many/, [...EDIT, "extra"]],
    [2, /knows no "fuzzy".*quote-normalize/, [...EDIT, "--stack", "fuzzy"]],
    [2, /--root must be a folder/, [...EDIT, "--root", "nowhere"]],
    [2, /read has no option --all/, ["read", "app.py", "--all"]],
    [2, /no command "fix"/, ["fix"]],
  ])("exits %d with %s", (status, message, args) => {
    const root = folderWith(FILES);
    expect(spanedit(root, args)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(contentsOf(root)).toEqual(FILES);
  });

  test("a usage error is JSON too, under --json", () => {
    expect(JSON.parse(spanedit(folderWith(), ["edit", "--json"]).stdout).error.code).toBe(
      "INVALID_INPUT",
    );
  });

  test("shows control characters harmlessly, and keeps them in JSON", () => {
    const root = folderWith({ f: "\x1b]0;title\x07\x9b\u202e old\n" });
    const args = ["edit", "f", "--old", "old", "--new", "new", "--dry-run"];
    expect(spanedit(root, args).stdout).toContain("+\\u001b]0;title\\u0007\\u009b\\u202e new");
    const { stdout } = spanedit(root, [...args, "--json"]);
    expect(stdout).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(stdout).files[0].diff).toContain("\x9b\u202e new");
  });

  test.runIf(process.platform === "linux")("colours a terminal, unless NO_COLOR is set", () => {
    const command = `"${process.execPath}" "${BIN}" edit app.py --old port --new p --dry-run`;
    const onTerminal = (NO_COLOR) =>
      spawnSync("script", ["-qec", command, "/dev/null"], {
        cwd: folderWith(FILES),
        env: { ...process.env, TERM: "xterm", NO_COLOR },
        encoding: "utf8",
      }).stdout;
    expect(onTerminal("")).toContain("\x1b[32m+    p = 80\x1b[0m");
    expect(onTerminal("1")).toContain("\n+    p = 80\r\n");
  });
});

test("read numbers a range, and its version guards an edit", () => {
  const root = folderWith({ "app.py": Buffer.from("é\r\nport = 80\r\nz", "latin1") });
  const { stdout } = spanedit(root, ["read", "app.py", "--lines", "2:", "--encoding", "latin1"]);
  const [, version] = /^ {5}2\tport = 80\n {5}3\tz\napp.py: 3 lines, version (\w+)\n$/.exec(stdout);
  expect(spanedit(root, [...EDIT, "--encoding", "latin1", "--if-version", version]).status).toBe(0);
});

describe("apply", () => {
  test("takes a batch, and its undo piped back", () => {
    const root = folderWith({ ...FILES, gone: "x" });
    const input = JSON.stringify([
      { path: "app.py", old_string: "80", new_string: "1" },
      { kind: "delete", path: "gone" },
    ]);
    const { undo } = JSON.parse(spanedit(root, ["apply", "--json"], { input }).stdout);
    expect(Object.keys(contentsOf(root))).toEqual(["app.py"]);
    expect(spanedit(root, ["apply", "-"], { input: JSON.stringify(undo) }).stdout).toMatch(
      /Created gone/,
    );
    expect(contentsOf(root)).toEqual({ ...FILES, gone: "x" });
  });

  test("never runs a shell block", () => {
    const input =
      "app.py\n<<<<<<< SEARCH\nport = 80\n=======\nport = 1\n>>>>>>> REPLACE\n\n```bash\ntouch pwned\n```\n";
    const root = folderWith(FILES);
    spanedit(root, ["apply"], { input });
    expect(contentsOf(root)).toEqual({ "app.py": FILES["app.py"].replace("80", "1") });
  });

  test.each([
    [1, /OUTSIDE_ROOT/, '{"kind":"create","path":"../x","text":""}'],
    [
      2,
      /\(change 2\): newText must be a string/,
      '[{"kind":"delete","path":"app.py"},{"path":"a","oldText":"b"}]',
    ],
    [2, /PARSE_ERROR: Line 2/, "[\n{"],
  ])("exits %d with %s", (status, message, input) => {
    expect(spanedit(folderWith(FILES), ["apply"], { input })).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("--config and explain", () => {
  const config = `import { createStack, exact, fold } from "${BUILT_INDEX}";
    export default createStack(exact, fold({ name: "any-case", pattern: /[A-Z]/, to: (letter) => letter.toLowerCase() }));`;

  test("a config is used when it is named, and never otherwise", () => {
    const root = folderWith({
      ...FILES,
      "spanedit.config.mjs": config,
      "bad.mjs": "export default [];",
    });
    const args = ["explain", "app.py", "--old", "PORT"];
    expect(spanedit(root, [...args, "--config", "spanedit.config.mjs"])).toMatchObject({
      status: 0,
      stdout: "exact     no match\nany-case  accepted     line 2\n",
    });
    expect(spanedit(root, args)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/quote-normalize {2}no match\n\nNOT_FOUND/),
    });
    expect(spanedit(root, [...args, "--config", "bad.mjs"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("export default createStack"),
    });
  });

  test("a refusal from the config's own copy of core keeps its code", () => {
    const rows = Array.from({ length: 3_000 }, (_, index) => `row ${index} x`);
    const root = folderWith({
      f: rows.join("\n"),
      old: rows.join("\n").toUpperCase(),
      new: rows.toReversed().join("\n").toUpperCase(),
      "stack.mjs": config,
    });
    const args = ["edit", "f", "--old-file", "old", "--new-file", "new", "--config", "stack.mjs"];
    expect(spanedit(root, args).stderr).toMatch(/^LIMIT_EXCEEDED/);
  });

  test("--stack takes a preset and more", () => {
    const args = ["explain", "app.py", "--old", "port", "--stack", "strict,tabs"];
    expect(spanedit(folderWith(FILES), args).stdout).toMatch(/^exact .*\neol .*\ntabs .*\n$/);
  });
});

test("--help has examples, and --version the version", () => {
  expect(spanedit(".", ["--help"]).stdout).toMatch(/Commands:.*Examples:.*Exit codes/s);
  expect(spanedit(".", ["edit", "--help"]).stdout).toMatch(/--old-file FILE.*Examples:/s);
  expect(spanedit(".", ["--version"]).stdout).toBe(`${manifest.version}\n`);
});

describe("recover", () => {
  /** A folder in which `apply` was killed just before it renamed its second file into place. */
  function interrupted() {
    const root = folderWith({ a: "old", b: "old" });
    const killer = `import fs from "node:fs"; const real = { ...fs };
      for (const name of ["rename", "renameSync"])
        fs[name] = (...args) => args[1].endsWith("/b") ? process.kill(process.pid, "SIGKILL") : real[name](...args);`;
    spanedit(root, ["apply"], {
      input: JSON.stringify(["a", "b"].map((path) => ({ path, oldText: "old", newText: "new" }))),
      env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(killer)}` },
    });
    return root;
  }

  test("says what it did, and then that there is nothing to do", () => {
    const root = interrupted();
    writeFileSync(`${root}/a`, "theirs");
    const { status, stdout } = spanedit("/", ["recover", "--root", root]);
    const [original] = /\S+a\.original-\S+/.exec(stdout);
    expect([status, stdout]).toEqual([
      0,
      `Took back an interrupted batch:
  a: changed by someone else meanwhile, so it is left as it is. Its text from before the batch is in ${original}
  b
Removed 2 scratch folders.
`,
    ]);
    expect(contentsOf(root)).toEqual({ a: "theirs", b: "old", [original]: "old" });
    expect(spanedit(root, ["recover"]).stdout).toBe("Nothing to recover.\n");
  });

  test("exits 3 and says why, if it must leave something", () => {
    const root = interrupted();
    const journal = Object.keys(contentsOf(root)).find((name) => name.endsWith(".journal"));
    writeFileSync(`${root}/${journal}`, "{");
    expect(spanedit(root, ["recover"])).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/^Left .*is damaged/),
    });
    expect(JSON.parse(spanedit(root, ["recover", "--json"]).stdout)).toMatchObject({
      ok: false,
      error: { code: "IO_ERROR" },
      left: { length: 2 },
    });
  });

  test("is not needed before a read, which says what it found", () => {
    expect(spanedit(interrupted(), ["read", "a"]).stdout).toMatch(
      /^Warning INTERRUPTED_BATCH: .*\n +1\told\n/,
    );
  });
});

describe("span flags", () => {
  const files = { "a.py": "def f():\n    x = 1\n\ndef g():\n    x = 1\n" };

  test.each([
    [["--old", "def f", "--block", "--new", ""], "def g():\n    x = 1\n"],
    [["--old", "def f", "--until", "def g", "--new", ""], "def g():\n    x = 1\n"],
    [["--old", "def g", "--through", "1", "--new", "pass"], "def f():\n    x = 1\n\npass\n"],
    [["--old", "x", "--within", "def g", "--new", "y"], files["a.py"].replace(/x(?= = 1\n$)/, "y")],
    [["--old", "x", "--line", "2", "--new", "y"], files["a.py"].replace("x", "y")],
    [["--old", "f", "--whole-word", "--new", "h"], files["a.py"].replace("f(", "h(")],
    [["--insert-before", "def f", "--new", "# Top"], `# Top\n${files["a.py"]}`],
    [["--insert-after", "def g", "--block", "--new", "g()"], `${files["a.py"]}\ng()\n`],
  ])("%j", (flags, expected) => {
    const root = folderWith(files);
    expect(spanedit(root, ["edit", "a.py", ...flags]).stderr).toBe("");
    expect(contentsOf(root)).toEqual({ "a.py": expected });
  });

  test("explain shows each anchor, and a refusal names flags", () => {
    const flags = ["a.py", "--old", "def f", "--through", "x = 1", "--new", ""];
    const root = folderWith(files);
    expect(spanedit(root, ["explain", ...flags]).stdout).toMatch(/through\nexact +ambiguous/);
    expect(spanedit(root, ["edit", ...flags]).stderr).toMatch(/: --through matches 2.*add --block/);
  });
});
