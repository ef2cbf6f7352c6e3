// What a bundler takes in a browser. It finds the grammars by the pattern of their URL.

import type { Check } from "@spanedit/editor";
import { type Parsers, type SyntaxCheckOptions, syntaxOn } from "./parsers.js";

const syntax = syntaxOn({
  async readGrammar(name) {
    const response = await fetch(new URL(`../grammars/${name}.grammar`, import.meta.url));
    if (!response.ok) throw new Error(`${response.url} answers with ${response.status}.`);
    const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  },
  loadBabel: () => import("@babel/parser"),
  // A page cannot interrupt its own code, so there only the bounds that are checked first hold.
  inTime: (work) => work(),
});

export const parsers: Parsers = syntax.parsers;

/** A check for `createEditor`. It finds the files that parsed before a batch, and do not after it. */
export function createSyntaxCheck(options?: SyntaxCheckOptions): Check {
  return syntax.createSyntaxCheck(options);
}

export type { Parsers, SyntaxCheckOptions };
