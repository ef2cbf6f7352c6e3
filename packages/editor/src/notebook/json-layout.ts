// Finds the offsets of the values in a valid JSON text, so that one can be replaced without
// changing any other byte. The libraries for this build a node for every value, which is wasteful
// for a notebook that is mostly outputs.

import type { Range } from "@spanedit/core";

export interface Member extends Range {
  /** Undefined in an array. */
  readonly key: string | undefined;
}

function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

function nextMatch(pattern: RegExp, json: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(json)?.index ?? json.length;
}

function endOfValue(json: string, start: number): number {
  if (!/["[{]/.test(json.charAt(start))) return nextMatch(/[\s,\]}]/g, json, start);
  let depth = 0;
  let offset = start;
  do {
    offset = nextMatch(/["[\]{}]/g, json, offset);
    const character = json.charAt(offset);
    if (character !== '"') depth += "[{".includes(character) ? 1 : -1;
    offset = character === '"' ? endOfString(json, offset) : offset + 1;
  } while (depth > 0);
  return offset;
}

/** The values of the array or the object that opens at `start`. */
export function membersAt(json: string, start: number): Member[] {
  const nextToken = (from: number): number => nextMatch(/[^\s,:]/g, json, from);
  const members: Member[] = [];
  let offset = nextToken(start + 1);
  while (!"]}".includes(json.charAt(offset))) {
    let key: string | undefined;
    if (json[start] === "{") {
      const keyEnd = endOfString(json, offset);
      key = JSON.parse(json.slice(offset, keyEnd));
      offset = nextToken(keyEnd);
    }
    const end = endOfValue(json, offset);
    members.push({ key, start: offset, end });
    offset = nextToken(end);
  }
  return members;
}
