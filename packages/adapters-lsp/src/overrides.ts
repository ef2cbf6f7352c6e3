// Finds the Python classes that define a method. pyright renames a method without those that override it.

import { lineStartAt } from "@spanedit/core/internal";

export interface Method {
  /** Where the method's name starts, and that of its class. */
  readonly offset: number;
  readonly classOffset: number;
  /** Where the last name of each base class starts. */
  readonly baseOffsets: readonly number[];
}

/** `offsets` are the places of one name in a text. */
export function methodsAt(text: string, offsets: readonly number[]): Method[] {
  return offsets.flatMap((offset) => {
    const depth = /^([ \t]+)(?:async )?def $/.exec(
      text.slice(lineStartAt(text, offset), offset),
    )?.[1];
    if (depth === undefined) return [];
    const headers = [
      ...text
        .slice(0, offset)
        .matchAll(/^([ \t]*)(?:class (\w+)(?:\[.*\])?(?:\(([^()]*)\))?|(?:async )?def )/dgm),
    ];
    const header = headers.findLast(([, own = ""]) => own.length < depth.length);
    const [, , name, bases] = header?.indices ?? [];
    if (!name) return [];
    const baseNames = (header?.[3] ?? "").matchAll(/\w+(?=\s*(?:,|\[|$))/g);
    return {
      offset,
      classOffset: name[0],
      baseOffsets: [...baseNames].map(({ index }) => index + (bases?.[0] ?? 0)),
    };
  });
}
