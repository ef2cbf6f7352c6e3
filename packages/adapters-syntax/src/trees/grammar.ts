import { countLineBreaks } from "@spanedit/core";
import { commonEnds } from "@spanedit/core/internal";
import { Edit, Language, type Node, Parser, type Point, type Tree } from "web-tree-sitter";
import { loadingOnce, MAX_PARSE_MS, tooDeep, tooSlow } from "../loading.js";

// tree-sitter frees its stack by recursion, and WebAssembly has no guard against an overflow, which
// would corrupt the memory that all grammars share. So the nesting is bounded before a parse begins.

/** Far below where the first grammar fails. A miscount costs no more than a parse. */
const MAX_NESTING = 500;

/** YAML nests by the marks that a line starts with. */
const SIGNS = /[()[\]{}<>;]|^(?: *[-?:](?= )){2,}/gm;

/** Whether too many brackets are open at once. Strings and comments are not told from code. */
function isNestedTooDeeply(text: string): boolean {
  const open: string[] = [];
  const dropComparisons = (): void => {
    while (open.at(-1) === "<") open.pop();
  };
  for (const [sign] of text.matchAll(SIGNS)) {
    if (sign.length > 2 * MAX_NESTING) return true;
    if (sign.length > 1) continue;
    if ("([{<".includes(sign)) {
      if (open.push(sign) > MAX_NESTING) return true;
    } else if (sign === ">") {
      if (open.at(-1) === "<") open.pop();
    } else {
      dropComparisons();
      if (sign !== ";") open.pop();
    }
  }
  return false;
}

/** The parsers share one memory, which never shrinks. A parse is stopped if it takes that past this. */
const MAX_MEMORY_BYTES = 512 * 2 ** 20;

/** A text before and after a batch. */
const KEPT_TREES = 2;

interface Memory {
  readonly buffer: ArrayBuffer;
}

/** Node's types leave this out. */
declare const WebAssembly: {
  readonly Memory: new (pages: { initial: number; maximum: number }) => Memory;
};

interface Parsed {
  readonly text: string;
  readonly tree: Tree;
}

/** Set once a parse has crashed. The memory may then be corrupt, and the library cannot start anew. */
let hasCrashed = false;

const startRuntime = loadingOnce(async () => {
  // In pages of 64 KiB. The maximum stops a single step that runs away.
  const wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: 16_384 });
  await Parser.init({ wasmMemory });
  return wasmMemory;
});

/** Some grammars want a last line to end, and none takes a lone CR for a line break. */
function asParsed(text: string): string {
  return `${text.replace(/\r(?!\n)/g, "\n")}\n`;
}

function pointAt(text: string, offset: number): Point {
  const above = text.slice(0, offset);
  return {
    row: countLineBreaks(above.replace(/\r$/, "")),
    column: offset - above.lastIndexOf("\n") - 1,
  };
}

/** A copy of the earlier tree that knows what has changed, so that only that is parsed again. */
function editedTree(earlier: Parsed, text: string): Tree | undefined {
  const [before, after] = [asParsed(earlier.text), asParsed(text)];
  const { head, tail } = commonEnds(before, after);
  if (2 * (head + tail) < after.length) return undefined;
  const [oldEndIndex, newEndIndex] = [before.length - tail, after.length - tail];
  const tree = earlier.tree.copy();
  tree.edit(
    new Edit({
      startIndex: head,
      oldEndIndex,
      newEndIndex,
      startPosition: pointAt(before, head),
      oldEndPosition: pointAt(before, oldEndIndex),
      newEndPosition: pointAt(after, newEndIndex),
    }),
  );
  return tree;
}

/**
 * One tree-sitter grammar, with its latest trees. Their memory is not collected with their objects,
 * so no caller may keep a node: it asks for the root again.
 */
export class Grammar {
  readonly #parser: Parser;
  readonly #memory: Memory;
  /** The last text that could not be parsed. One call may ask about it many times. */
  #failure: { readonly text: string; readonly error: RangeError } | undefined;
  /** The latest first. */
  readonly #kept: Parsed[] = [];

  static async load(wasm: Promise<Uint8Array>): Promise<Grammar> {
    const [bytes, memory] = await Promise.all([wasm, startRuntime(undefined)]);
    const language = await Language.load(bytes);
    // An idle Node settles that promise where it also waits for V8's optimizer. A parse that began
    // there would hold up all file access for 100 ms, so the event loop gets its turn first.
    await new Promise((resolve) => setTimeout(resolve));
    return new Grammar(new Parser().setLanguage(language), memory);
  }

  private constructor(parser: Parser, memory: Memory) {
    this.#parser = parser;
    this.#memory = memory;
  }

  /** Throws a RangeError if the text is nested too deeply, or takes too long or too much memory. */
  rootOf(text: string): Node {
    if (hasCrashed) throw new RangeError("An earlier text made the parser crash.");
    if (this.#failure?.text === text) throw this.#failure.error;
    const index = this.#kept.findIndex((parsed) => parsed.text === text);
    const [known] = index === -1 ? [] : this.#kept.splice(index, 1);
    const tree = known?.tree ?? this.#parseAfter(this.#kept[0], text);
    this.#kept.unshift({ text, tree });
    for (const dropped of this.#kept.splice(KEPT_TREES)) dropped.tree.delete();
    return tree.rootNode;
  }

  #parseAfter(earlier: Parsed | undefined, text: string): Tree {
    if (isNestedTooDeeply(text)) throw tooDeep();
    const deadline = performance.now() + MAX_PARSE_MS;
    const edited = earlier && editedTree(earlier, text);
    try {
      const tree = this.#parse(text, edited, deadline);
      if (!edited || !tree.rootNode.hasError || earlier.tree.rootNode.hasError) return tree;
      // Where a new error is reported must not depend on what was parsed before.
      tree.delete();
      return this.#parse(text, undefined, deadline);
    } catch (thrown) {
      if (thrown === this.#failure?.error) throw thrown;
      hasCrashed = true;
      throw new RangeError("The text made the parser crash.", { cause: thrown });
    } finally {
      if (!hasCrashed) edited?.delete();
    }
  }

  #parse(text: string, earlier: Tree | undefined, deadline: number): Tree {
    const maxBytes = Math.max(MAX_MEMORY_BYTES, this.#memory.buffer.byteLength);
    const isTooLarge = (): boolean => this.#memory.buffer.byteLength > maxBytes;
    const tree = this.#parser.parse(asParsed(text), earlier, {
      progressCallback: () => performance.now() > deadline || isTooLarge(),
    });
    if (tree) return tree;
    this.#parser.reset();
    this.#failure = {
      text,
      error: isTooLarge() ? new RangeError("The text takes too much memory to parse.") : tooSlow(),
    };
    throw this.#failure.error;
  }
}
