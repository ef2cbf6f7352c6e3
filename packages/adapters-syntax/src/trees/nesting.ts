// tree-sitter frees its stack by recursion, and WebAssembly has no guard against an overflow, which
// would corrupt the memory that all grammars share. So the nesting is bounded before a parse begins.

/** Far below where the first grammar fails. A miscount costs no more than a parse. */
const MAX_NESTING = 500;

/** YAML nests by the marks that a line starts with. */
const SIGNS = /[()[\]{}<>;]|^(?: *[-?:](?= )){2,}/gm;

/** Whether too many brackets are open at once. Strings and comments are not told from code. */
export function isNestedTooDeeply(text: string): boolean {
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
