import fs from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentsOf, folderWith, spanedit, writeFiles } from "../../../test/support/folder.ts";
import { JSON_SETTINGS } from "../src/json-settings.ts";
import { TOML_SETTINGS } from "../src/toml-settings.ts";

const PRODUCT = fileURLToPath(new URL("../../spanedit", import.meta.url));
const GEMINI = ".gemini/settings.json";
const CODEX = ".codex/config.toml";
const setup = (root, ...args) => spanedit(root, ["setup", ...args]);
const settingsIn = (root, path, format = JSON_SETTINGS) => format.parse(contentsOf(root)[path]);

test("with no host it lists them, and an unknown one is refused", () => {
  const root = folderWith();
  expect(setup(root).stdout).toMatch(/pi.*opencode.*gemini.*claude.*codex/s);
  expect(setup(root, "constructor")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Name one of: pi,"),
  });
});

test.each([
  ["pi", {}],
  ["pi", { ".pi/extensions/own.js": "1" }],
  ["opencode", {}],
  ["gemini", {}],
  ["gemini", { [GEMINI]: "" }],
  ["gemini", { [GEMINI]: "{}" }],
  [
    "gemini",
    {
      [GEMINI]:
        '\uFEFF{ // mine\r\n\t"tools": { "exclude": ["replace"] },\r\n\t"mcpServers": {}\r\n}',
    },
  ],
  ["claude", {}],
  [
    "claude",
    {
      ".mcp.json": '{"mcpServers":{"a":{"env":{"KEY":"secret"}}}}',
      ".claude/settings.json": "{\n}\n",
    },
  ],
  ["codex", {}],
  ["codex", { [CODEX]: "" }],
  ["codex", { [CODEX]: '# mine\r\n[mcp_servers.a]\r\ncommand = "a" # last' }],
])("%s is set up once, and removed without a trace, in %j", (host, files) => {
  const root = folderWith(files);
  expect(setup(root, host, "--dry-run").stdout).toMatch(/^\+.*spanedit/m);
  expect(contentsOf(root)).toEqual(files);

  expect(setup(root, host).stdout).toContain("What is left to do:");
  const afterSetup = contentsOf(root);
  const changed = Object.entries(afterSetup).filter(([name]) => !(name in files));
  expect(JSON.stringify(changed)).not.toContain("secret");
  expect(setup(root, host).stdout).toContain("Nothing changed");
  expect(setup(root, host, "--remove", "--dry-run").stdout).toMatch(/^-.*spanedit/m);
  expect(contentsOf(root)).toEqual(afterSetup);

  expect(setup(root, host, "--remove").status).toBe(0);
  expect(contentsOf(root)).toEqual(files);
  expect(setup(root, host, "--remove").stdout).toBe("Nothing changed.\n");
});

test.each([
  ["gemini", { [GEMINI]: '{\n"a": 1,\n}' }, /not valid JSON.* line 3/],
  ["gemini", { [GEMINI]: "[]" }, /does not hold an object/],
  ["gemini", { [GEMINI]: '{"tools":{"exclude":"a"}}' }, /tools.exclude is not a list/],
  ["claude", { ".mcp.json": '{"mcpServers":null}' }, /mcpServers is not an object/],
  ["claude", { ".claude/settings.json": "{" }, /settings.json.*not valid JSON/],
  ["codex", { [CODEX]: "a = 1\nb" }, /not valid TOML.* line 2/],
  ["codex", { [CODEX]: "mcp_servers = {}" }, /not written as tables/],
  ["pi", { ".pi/extensions/spanedit.js": "mine" }, /did not write this file/],
  ["gemini", { ".gemini/spanedit-setup.json": '{"formatVersion":2}' }, /later release/],
])("%s is refused, and nothing changes, in %j", (host, files, message) => {
  const root = folderWith(files);
  expect(setup(root, host).stderr).toMatch(message);
  expect(contentsOf(root)).toEqual(files);
});

test("a link stays a link", () => {
  const elsewhere = folderWith({ "mcp.json": "" });
  const root = folderWith();
  fs.symlinkSync(`${elsewhere}/mcp.json`, `${root}/.mcp.json`);
  setup(root, "claude");
  expect(contentsOf(elsewhere)["mcp.json"]).toContain("spanedit");
  setup(root, "claude", "--remove");
  expect(fs.lstatSync(`${root}/.mcp.json`).isSymbolicLink()).toBe(true);
  expect(contentsOf(elsewhere)).toEqual({ "mcp.json": "" });
});

test("what a person or the agent has added since stays", () => {
  const root = folderWith();
  setup(root, "gemini");
  setup(root, "codex");
  const { mcpServers } = settingsIn(root, GEMINI);
  const changed = { tools: { exclude: ["a", "replace"] }, mcpServers: { b: {}, ...mcpServers } };
  const approval = '\n[mcp_servers.spanedit.tools.edit_file]\napproval_mode = "approve"\n';
  const own = "\n# mine\n[mcp_servers.spanedit-2]\na = 1\n";
  writeFiles(root, {
    [GEMINI]: JSON.stringify(changed),
    [CODEX]: contentsOf(root)[CODEX] + approval + own,
  });
  setup(root, "gemini", "--remove");
  setup(root, "codex", "--remove");
  expect(contentsOf(root)).toEqual({
    [GEMINI]: '{"tools":{"exclude":["a"]},"mcpServers":{"b":{}}}',
    [CODEX]: own,
  });
});

test("a second run, and a removal without its record, say what is left to the person", () => {
  const root = folderWith();
  setup(root, "claude");
  writeFiles(root, { ".claude/settings.json": '{"permissions":{"deny":["Edit","Read(.env)"]}}' });
  expect(setup(root, "claude").stdout).toContain(
    "mcpServers.spanedit in .mcp.json lacks --deny, .env",
  );
  fs.rmSync(`${root}/.claude/spanedit-setup.json`);
  expect(setup(root, "claude", "--remove").stdout).toContain(
    "no record of adding mcpServers.spanedit",
  );
});

test("the server's arguments protect the target of a linked settings file", () => {
  const root = folderWith({ "dotfiles/gemini.json": '{"theme":"a"}', ".gemini/other": "" });
  fs.symlinkSync("../dotfiles/gemini.json", `${root}/${GEMINI}`);
  setup(root, "gemini");
  const flags = settingsIn(root, GEMINI).mcpServers.spanedit.args.slice(2);
  const input = '{"path":"dotfiles/gemini.json","oldText":"theme","newText":"other"}';
  expect(spanedit(root, ["apply", ...flags], { input }).stderr).toMatch(/^PERMISSION_DENIED/);
});

test("an installed spanedit is named from the project, and any other by its folder", () => {
  const root = folderWith({ "node_modules/.keep": "" });
  expect(setup(root, "pi").stdout).toMatch(/file:.*dist\/pi\.js.*only on this machine/s);
  fs.symlinkSync(PRODUCT, `${root}/node_modules/spanedit`);
  expect(setup(root, "opencode").stdout).toContain('from "spanedit/opencode"');
  expect(setup(root, "gemini").stdout).toContain('"node_modules/spanedit/bin/spanedit.js"');
});

test("the server is given the paths that Claude Code denies", () => {
  const deny = ["Read(./.env)", "Edit(/docs/**)", "Read(~/.ssh/**)", "Bash(rm *)"];
  const root = folderWith({ ".claude/settings.json": JSON.stringify({ permissions: { deny } }) });
  setup(root, "claude");
  expect(settingsIn(root, ".mcp.json").mcpServers.spanedit.args.slice(1).join(" ")).toBe(
    "mcp --read-only /.claude/ --read-only /.mcp.json --read-only /.claude/settings.json --read-only /.claude/settings.local.json --read-only /docs/** --deny /.env",
  );
});

test("the server starts with each spelling of such a rule, and keeps to it", () => {
  const root = folderWith({ "a/.env": "a", "prod/a": "a", "a.txt": "a" });
  const deny = [
    "Read(//**/.env)",
    `Write(/${root}/prod/**)`,
    "Read(./*.{pem,key})",
    "Read(//etc/**)",
  ];
  writeFiles(root, { ".claude/settings.json": JSON.stringify({ permissions: { deny } }) });
  setup(root, "claude");
  const flags = settingsIn(root, ".mcp.json").mcpServers.spanedit.args.slice(2);
  const statusFor = (path) =>
    spanedit(root, ["edit", path, "--old", "a", "--new", "b", ...flags]).status;
  expect(["a/.env", "prod/a", "a.txt"].map(statusFor)).toEqual([1, 1, 0]);
});

describe("adding settings and removing them gives the same text", () => {
  const gap = fc.constantFrom(
    "",
    " ",
    "\n",
    "\r\n  ",
    "\n\t",
    " // a, }\n",
    "/* , */",
    " /* a */ \n ",
    "\n\n",
  );
  const listOf = (member) =>
    fc
      .tuple(fc.array(fc.tuple(gap, member, gap), { maxLength: 2 }), gap)
      .map(([members, last]) => members.map((parts) => parts.join("")).join(",") + last);
  const objectOf = (...members) =>
    listOf(fc.oneof(fc.constant('"x": 1'), ...members)).map((inside) => `{${inside}}`);
  const exclude = listOf(fc.constantFrom('"a"', '"replace"')).map(
    (inside) => `"exclude": [${inside}]`,
  );
  const json = objectOf(
    objectOf(exclude).map((tools) => `"tools":${tools}`),
    objectOf().map((servers) => `"servers": ${servers}`),
  );

  test("in JSON", () => {
    const settings = [
      { keys: ["tools", "exclude"], item: "replace" },
      { keys: ["servers", "ours"], value: { args: ["a"] } },
    ];
    fc.assert(
      fc.property(json, (original) => {
        let text = original;
        const traces = [];
        for (const setting of settings) {
          const added = JSON_SETTINGS.add(text, setting);
          text = added?.text ?? text;
          if (added) traces.unshift(added.trace);
        }
        const { tools, servers } = JSON_SETTINGS.parse(text);
        expect([tools.exclude.includes("replace"), servers.ours.args]).toEqual([true, ["a"]]);
        expect(traces.reduce(JSON_SETTINGS.remove, text)).toBe(original);
      }),
      { numRuns: 3000 },
    );
  });

  test("in TOML", () => {
    const lines = fc.subarray([
      "a = 1",
      "",
      "# b",
      "[mcp.other]",
      'c = """\n[mcp.ours]\n"""',
      "  ",
    ]);
    fc.assert(
      fc.property(lines, fc.constantFrom("\n", "\r\n"), (chosen, ending) => {
        const original = chosen.join(ending);
        const { text, trace } = TOML_SETTINGS.add(original, {
          keys: ["mcp", "ours"],
          value: { a: 2 },
        });
        expect(TOML_SETTINGS.parse(text).mcp.ours.a).toBe(2);
        expect(TOML_SETTINGS.remove(text, trace)).toBe(original);
      }),
    );
  });
});
