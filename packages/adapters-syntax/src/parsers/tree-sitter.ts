import { readFile } from "node:fs/promises";
import { Language, type Node, Parser } from "web-tree-sitter";
import { GRAMMARS } from "../grammars.js";
import type { Dialects, Fault, Parse } from "../parser.js";
import { goFault, javaFault, rustFault } from "./compiler-rules.js";
import { pythonFault } from "./python.js";

/** Recovering from an error can take minutes on an odd text. */
const MAX_MILLISECONDS = 2_000;

/** The grammars are made for editors, and accept some of what a compiler does not. */
const FURTHER_RULES = { python: pythonFault, go: goFault, java: javaFault, rust: rustFault };

type Name = keyof typeof FURTHER_RULES;

let runtime: Promise<void> | undefined;
const parsers = new Map<Name, Promise<Parser>>();

async function loadParser(name: Name): Promise<Parser> {
  // A failure may be a passing one, such as too many open files, so none is cached.
  try {
    runtime ??= Parser.init().catch((thrown: unknown) => {
      runtime = undefined;
      throw thrown;
    });
    const [grammar] = await Promise.all([readFile(new URL(`${name}.wasm`, GRAMMARS)), runtime]);
    return new Parser().setLanguage(await Language.load(grammar));
  } catch (thrown) {
    parsers.delete(name);
    throw thrown;
  }
}

function firstError(root: Node): Fault {
  let node = root;
  while (!node.isError) {
    const child = node.children.find((one) => one.hasError);
    if (!child) break;
    node = child;
  }
  if (node.isMissing) {
    return { offset: node.startIndex, reason: `${JSON.stringify(node.type)} is missing` };
  }
  return { offset: node.startIndex, end: node.endIndex };
}

function parseBy(parser: Parser, name: Name): Parse {
  return (given) => {
    // Some grammars want a last line to end, and do not take a lone CR for a line break.
    const text = `${given.replace(/\r(?!\n)/g, "\n")}\n`;
    const deadline = performance.now() + MAX_MILLISECONDS;
    const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    if (!tree) {
      parser.reset();
      throw new RangeError("The text takes too long to parse.");
    }
    try {
      const root = tree.rootNode;
      return root.hasError ? firstError(root) : FURTHER_RULES[name](root, text);
    } finally {
      tree.delete();
    }
  };
}

export async function dialectsOf(name: Name): Promise<Dialects> {
  const loading = parsers.get(name) ?? loadParser(name);
  parsers.set(name, loading);
  const parse = parseBy(await loading, name);
  return () => [parse];
}
