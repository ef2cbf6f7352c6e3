import { createEditor } from "spanedit";
import { describe, expect, test } from "vitest";
import { SYSTEMS } from "./systems.ts";

describe.each(Object.entries(SYSTEMS))("on %s", (_, systemWith) => {
  test("calls that are started together land in the order in which they were made", async () => {
    const others = Array.from({ length: 20 }, (_, index) => `other/${index}`);
    const { root, fs, contents } = systemWith({ a: "<0>" });
    const editor = createEditor({ root, fs });
    const step = (from) => ({ path: "a", oldText: `<${from}>`, newText: `<${from + 1}>` });
    const results = await Promise.all([
      // This one has more paths to resolve, so the later ones would reach the lock first.
      editor.apply([...others.map((path) => ({ kind: "create", path, text: "x" })), step(0)]),
      ...Array.from({ length: 20 }, (_, index) => editor.edit(step(index + 1))),
    ]);
    expect([results.filter(({ ok }) => !ok), contents().a]).toEqual([[], "<21>"]);
  });
});
