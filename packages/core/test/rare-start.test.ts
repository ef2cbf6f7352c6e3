import fc from "fast-check";
import { expect, test } from "vitest";
import { scannerFor } from "../src/search/rare-start.ts";

test("a scan by the rarest character finds what indexOf finds", () => {
  const filler = "ab ".repeat(50_000);
  const words = fc.string({ unit: fc.constantFrom(..."abQ é😀"), minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(words, words, fc.nat(12), (piece, other, from) => {
      const text = [other, piece, filler, other, piece, piece, filler, other].join("");
      const scan = scannerFor(text, piece);
      for (const start of [from, from + filler.length, text.length - from])
        expect(scan(start)).toBe(text.indexOf(piece, start));
    }),
  );
});
