import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { type Context, createContext, Script } from "node:vm";
import { gunzipSync } from "node:zlib";
import type { Check } from "@spanedit/editor";
import { MAX_PARSE_MS, tooSlow } from "./loading.js";
import { type Parsers, type SyntaxCheckOptions, syntaxOn } from "./parsers.js";

let watched: { readonly script: Script; readonly context: Context } | undefined;

/** A script's time limit is the one way to interrupt synchronous code without a worker. */
function inTime<Result>(work: () => Result): Result {
  watched ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = watched;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: MAX_PARSE_MS });
  } catch (thrown) {
    throw Object(thrown).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? tooSlow() : thrown;
  } finally {
    context.work = undefined;
  }
}

const syntax = syntaxOn({
  inTime,
  // This file must stay one folder below the package, as all the built files are.
  readGrammar: async (name) =>
    gunzipSync(await readFile(new URL(`../grammars/${name}.grammar`, import.meta.url))),
  // An import would first scan all of Babel for the names of its exports, which doubles its load time.
  loadBabel: async () => createRequire(import.meta.url)("@babel/parser"),
});

export const parsers: Parsers = syntax.parsers;

/** A check for `createEditor`. It finds the files that parsed before a batch, and do not after it. */
export function createSyntaxCheck(options?: SyntaxCheckOptions): Check {
  return syntax.createSyntaxCheck(options);
}

export type { Parsers, SyntaxCheckOptions };
