import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { createEditor, parseChanges } from "spanedit";
import { expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";
import { gitIn } from "./revisions.ts";

const LIBRARY = fileURLToPath(new URL("../../../node_modules/typescript/lib/", import.meta.url));
const SOURCES = fs
  .readdirSync(LIBRARY)
  .filter((name) => /^lib\.es.*\.d\.ts$/.test(name) && fs.statSync(LIBRARY + name).size < 12_000)
  .map((name) => fs.readFileSync(LIBRARY + name, "utf8").replaceAll("\r", ""));
const NAMES = ["a.ts", "sub dir/b c.ts", "é🐝.ts", 'q"uote.ts', "b/b.ts", "z.ts"];
const ADDED = [
  "",
  "}",
  "-- comment",
  "++ more",
  "@@ at",
  "\\ slash",
  "diff --git a/x b/x",
  "```",
  "<<<<<<< SEARCH",
  "  /**",
];

const step = fc.record({
  kind: fc.constantFrom(
    "edit",
    "edit",
    "edit",
    "edit",
    "rename",
    "delete",
    "replace",
    "final newline",
  ),
  name: fc.constantFrom(...NAMES),
  other: fc.constantFrom(...NAMES),
  source: fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...SOURCES) },
    { weight: 1, arbitrary: fc.constant("") },
  ),
  style: fc.constantFrom("lf", "lf", "crlf", "bom"),
  splices: fc.array(
    fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.constantFrom(...ADDED), { maxLength: 3 })),
    { minLength: 1, maxLength: 5 },
  ),
});

function take(files, { kind, name, other, source, style, splices }) {
  const text = files[name];
  if (text === undefined || kind === "replace") {
    files[name] =
      style === "crlf"
        ? source.replaceAll("\n", "\r\n")
        : (style === "bom" ? "\ufeff" : "") + source;
  } else if (kind === "delete") {
    delete files[name];
  } else if (kind === "final newline") {
    files[name] = text.endsWith("\n") ? text.trimEnd() : `${text}\n`;
  } else {
    const ending = text.includes("\r") ? "\r\n" : "\n";
    const rows = text.split(ending);
    for (const [at, count, added] of splices) rows.splice(at % (rows.length + 1), count, ...added);
    delete files[name];
    files[kind === "rename" ? other : name] = rows.join(ending);
  }
}

test("200 diffs made by git give the committed bytes", async () => {
  const [repository, mirror] = [folderWith(), folderWith()];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) => execFileSync("git", args, { cwd: repository, env, encoding: "utf8" });
  const editor = createEditor({ root: mirror, allow: ["EDIT_MARKER"] });
  const files = {};
  const seen = new Set();
  git("init", "-q");
  let tree = git("write-tree").trim();
  let count = 0;
  for (const steps of fc.sample(fc.noBias(fc.array(step, { minLength: 1, maxLength: 3 })), 260)) {
    for (const one of steps) take(files, one);
    for (const name of NAMES) fs.rmSync(`${repository}/${name}`, { force: true });
    writeFiles(repository, files);
    git("add", "-A");
    const diff = git("diff", "--cached", "-M", `-U${[3, 3, 1, 0][count % 4]}`, tree);
    tree = git("write-tree").trim();
    if (diff === "") continue;
    const parsed = parseChanges(diff);
    expect(parsed.error ?? (await editor.apply(parsed.changes)).error, diff).toBeUndefined();
    expect(
      Object.fromEntries(Object.entries(contentsOf(mirror)).filter(([, text]) => text !== null)),
      diff,
    ).toEqual(files);
    for (const mark of diff.match(/^(?:rename from|new file|deleted file|\\ No newline)/gm) ?? [])
      seen.add(mark);
    if (++count === 200) break;
  }
  expect([count, seen.size]).toEqual([200, 4]);
});

test.each([
  ["a new mode", "chmod +x a"],
  ["a new mode and an edit", "chmod -x run; echo more >> run"],
  ["a new executable", "echo new > c; chmod +x c"],
  ["a copy of a file that is then edited", "cp a c; echo more >> c; echo other >> a"],
  ["a copy of an executable", "cp run c"],
  ["a rename and a new mode", "mv a c; chmod +x c"],
  ["two files that swap names", "mv a t; mv b a; mv t b"],
  ["a chain of renames", "mv b c; mv a b"],
])("git's diff of %s gives the same files and modes, and can be undone", async (_, script) => {
  const [a, b, run] = SOURCES.filter((source) => source.length > 2_000);
  const [repository, mirror] = [folderWith({ a, b, run }), folderWith({ a, b, run })];
  for (const root of [repository, mirror]) fs.chmodSync(`${root}/run`, 0o755);
  const stateOf = (root) =>
    Object.entries(contentsOf(root)).map(([name, text]) => ({
      name,
      text,
      isExecutable: Boolean(fs.statSync(`${root}/${name}`).mode & 0o100),
    }));
  const before = stateOf(mirror);
  const git = gitIn(repository);
  git(["init", "-q"]);
  git(["add", "-A"]);
  const tree = git(["write-tree"]).stdout.trim();
  execFileSync("sh", ["-c", script], { cwd: repository });
  git(["add", "-A"]);
  const diff = git(["diff", "--cached", "-B", "-C", "--find-copies-harder", tree]).stdout;

  const editor = createEditor({ root: mirror });
  const result = await editor.apply(parseChanges(diff).changes);
  expect(result.error, diff).toBeUndefined();
  expect(stateOf(mirror)).toEqual(stateOf(repository));
  await editor.apply(result.undo);
  expect(stateOf(mirror)).toEqual(before);
});
