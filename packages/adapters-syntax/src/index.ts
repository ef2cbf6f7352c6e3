import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import type { Check } from "@spanedit/editor";
import { type Parsers, type SyntaxCheckOptions, syntaxOn } from "./parsers.js";
import { inTime } from "./time-limit.js";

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
