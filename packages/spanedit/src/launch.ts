// Starts the command line. This file is built as CommonJS, which spares the start of the module loader.

import { dirname, join } from "node:path";
import type * as Cli from "./cli.js";
import { type CodeCache, codeCacheIn } from "./code-cache.js";

const args: string[] = process.argv.slice(2);
const use: string = ["edit", "apply", "read"].find((command) => command === args[0]) ?? "other";
const cache: CodeCache = codeCacheIn(__dirname, use, {
  require,
  importModule: (specifier) => import(specifier),
});
const { runCommand } = cache.require(join(__dirname, "cli.cjs")) as typeof Cli;

let babel: unknown;
function loadBabel(): unknown {
  babel ??= cache.require(require.resolve("@babel/parser"));
  return babel;
}

void runCommand(args, dirname(__dirname), loadBabel).then((exitCode) => {
  process.exitCode = exitCode;
  if (exitCode === 0) cache.save();
});
