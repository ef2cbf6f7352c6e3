// The declarations of a source text, as spanedit's parsers see them.

import { parsers } from "../../packages/spanedit/dist/syntax.js";

export const SOURCE = /\.(?:[jt]sx?|py|go|rs|java|rb|c|h)$/;

function isFunction(text, { start, bodyStart }) {
  const header = text.slice(start, bodyStart ?? start + 80);
  return /\)|\b(?:def|fn|func) /.test(header) && !/^(?:import|var|const) \(|\bclass /.test(header);
}

/**
 * Each block that starts a line and is beyond doubt, in order. `top` and `end` are the offsets of
 * its whole lines, with its comments, and `anchor` names it by its first line and that line's number.
 */
export async function blocksOf(text, path) {
  await parsers.load(path);
  const outline = parsers.read(text, path);
  const blocks = [];
  let line = 0;
  for (const { index, 1: depth, 2: code } of text.matchAll(/([ \t]*)(.*)(?:\r?\n|$)/g)) {
    line++;
    const start = index + depth.length;
    const all = code === "" ? [] : [...(outline?.blocksAt(start) ?? [])];
    const block = all.findLast((one) => one.start === start);
    if (!block || block.doubt || /^(?:else|elif|except|finally|catch)\b/.test(code)) continue;
    blocks.push({
      ...block,
      depth,
      line,
      code: code.trimEnd(),
      isLocal: all.slice(all.indexOf(block) + 1).some((outer) => isFunction(text, outer)),
      parent: all[all.indexOf(block) + 1]?.start,
      top: text.lastIndexOf("\n", block.head?.[0]?.start ?? start) + 1,
      end: text.indexOf("\n", block.end - 1) + 1 || text.length,
    });
  }
  return blocks;
}
