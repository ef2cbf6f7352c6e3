// A model often names a function by its first lines, and adds code after its last two. Those two
// look like the end of any block inside it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { createEditor, createMemoryFileSystem, parseChanges } from "spanedit";
import ts from "typescript";
import { expect, test } from "vitest";

const compiler = readFileSync(createRequire(import.meta.url).resolve("typescript"), "utf8");

/** The compiler's own functions, as its own parser finds them. */
function realFunctions() {
  const start = compiler.indexOf("// src/compiler/checker.ts");
  const source = ts.createSourceFile("a.js", compiler.slice(start, start + 900_000), 99, true);
  const found = [];
  const visit = (node) => {
    if (ts.isFunctionDeclaration(node) && node.parent.parent?.name?.text === "createTypeChecker") {
      found.push(`  ${node.getText()}`.split("\n").map((line) => line.slice(2)));
    } else ts.forEachChild(node, visit);
  };
  visit(source);
  return found.slice(0, -1).filter((lines) => lines.length >= 6 && lines.length <= 80);
}

const functions = realFunctions();
const endsLikeAnInnerBlock = (lines) =>
  lines
    .slice(0, -3)
    .some((line, at) => line.trim() === lines.at(-2).trim() && lines[at + 1].trim() === "}");
const tricky = functions.filter(endsLikeAnInnerBlock);

const context = (lines) => lines.map((line) => ` ${line}`);
const OPENINGS = {
  "a hunk of context": (lines) => ["@@", ...context(lines.slice(0, 2)), "@@"],
  "an @@ line": (lines) => [`@@ ${lines[0]}`],
};
const ADDED = ["", "function added() {", "  return 1;", "}"];
const textOf = (...parts) => `${parts.flat().join("\n")}\n`;

test.each([
  ["a.ts", "a hunk of context"],
  ["a.ts", "an @@ line"],
  ["a.unknown", "a hunk of context"],
  ["a.unknown", "an @@ line"],
])("in %s, code that follows a function named by %s lands after it", async (path, opening) => {
  expect(tricky.length).toBeGreaterThan(20);
  const [any, target] = [functions, tricky].map((pool) => fc.constantFrom(...pool));
  const neighbours = fc.uniqueArray(fc.oneof(any, target), { minLength: 3, maxLength: 3 });
  const samples = fc.sample(neighbours, { numRuns: 120 });
  let landed = 0;
  for (const [above, lines, below] of samples) {
    const fs = createMemoryFileSystem({ [path]: textOf(above, lines, below) });
    const patch = textOf(
      ["*** Begin Patch", `*** Update File: ${path}`],
      OPENINGS[opening](lines),
      context(lines.slice(-2)),
      ADDED.map((line) => `+${line}`),
      "*** End Patch",
    );
    const { ok } = await createEditor({ root: "/", fs }).apply(parseChanges(patch).changes);
    expect(fs.files.get(`/${path}`)).toBe(textOf(above, lines, ok ? ADDED : [], below));
    landed += Number(ok);
  }
  expect(landed / samples.length).toBeGreaterThanOrEqual(0.95);
});
