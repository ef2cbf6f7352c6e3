import { countLineBreaks } from "@spanedit/core";
import { commonEnds } from "@spanedit/core/internal";
import { Edit, Language, type Node, Parser, type Point, type Tree } from "web-tree-sitter";
import { loadingOnce } from "../loading.js";

/** Recovering from an error can take minutes on an odd text. */
const MAX_MILLISECONDS = 2_000;
/** A text before and after a batch. */
const KEPT_TREES = 2;

interface Parsed {
  readonly text: string;
  readonly tree: Tree;
}

const startRuntime = loadingOnce(async () => {
  await Parser.init();
  return true;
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
  /** The latest first. */
  readonly #kept: Parsed[] = [];

  static async load(wasm: Promise<Uint8Array>): Promise<Grammar> {
    const [bytes] = await Promise.all([wasm, startRuntime(undefined)]);
    const language = await Language.load(bytes);
    // An idle Node settles that promise where it also waits for V8's optimizer. A parse that began
    // there would hold up all file access for 100 ms, so the event loop gets its turn first.
    await new Promise((resolve) => setTimeout(resolve));
    return new Grammar(new Parser().setLanguage(language));
  }

  private constructor(parser: Parser) {
    this.#parser = parser;
  }

  /** Throws a RangeError if the text takes too long. */
  rootOf(text: string): Node {
    const index = this.#kept.findIndex((parsed) => parsed.text === text);
    const [known] = index === -1 ? [] : this.#kept.splice(index, 1);
    const tree = known?.tree ?? this.#parseAfter(this.#kept[0], text);
    this.#kept.unshift({ text, tree });
    for (const dropped of this.#kept.splice(KEPT_TREES)) dropped.tree.delete();
    return tree.rootNode;
  }

  #parseAfter(earlier: Parsed | undefined, text: string): Tree {
    const edited = earlier && editedTree(earlier, text);
    try {
      const tree = this.#parse(text, edited);
      if (!edited || !tree.rootNode.hasError || earlier.tree.rootNode.hasError) return tree;
      // Where a new error is reported must not depend on what was parsed before.
      tree.delete();
      return this.#parse(text, undefined);
    } finally {
      edited?.delete();
    }
  }

  #parse(text: string, earlier: Tree | undefined): Tree {
    const deadline = performance.now() + MAX_MILLISECONDS;
    const tree = this.#parser.parse(asParsed(text), earlier, {
      progressCallback: () => performance.now() > deadline,
    });
    if (tree) return tree;
    this.#parser.reset();
    throw new RangeError("The text takes too long to parse.");
  }
}
