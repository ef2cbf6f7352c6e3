import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const SHAPES = ["code", "prose", "minified", "repetitive"] as const;
export type Shape = (typeof SHAPES)[number];

/** A seeded source of whole numbers below a limit. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** One flat string, as reading a file gives. V8 would otherwise join the parts in the first search. */
export function flat(...parts: string[]): string {
  return Buffer.from(parts.join("")).toString();
}

let compiler: string | undefined;

/** The TypeScript compiler: 9 MB of real code. */
export function realCode(): string {
  compiler ??= gunzipSync(readFileSync(new URL("typescript.js.gz", import.meta.url))).toString();
  return compiler;
}

const WORDS =
  "the of and a to in is that it was for on are as with his they at be this from have or by one had not but what all were when we there can an your which their said if do will each about how up out them then she many some so these would other into has more her two like him see time could no make than first been its who now people my made over did down only way find use may water long little very after words called just where most know";

function prose(): string {
  const random = seeded(1);
  const words = WORDS.split(" ");
  const word = (): string => words[Math.min(random(words.length), random(words.length))] ?? "";
  const sentence = (): string => `${Array.from({ length: 6 + random(14) }, word).join(" ")}.`;
  const paragraph = (): string =>
    `${Array.from({ length: 2 + random(5) }, sentence).join(" ")}\n\n`;
  return Array.from({ length: 3_000 }, paragraph).join("");
}

const SOURCES: Readonly<Record<Shape, () => string>> = {
  code: realCode,
  prose,
  minified: () => realCode().replace(/\s*\n\s*/g, ""),
  repetitive: () => "      return outstanding.total;\n".repeat(1_000),
};

export function textOf(shape: Shape, length: number): string {
  const source = SOURCES[shape]();
  return source.repeat(Math.ceil(length / source.length)).slice(0, length);
}

/** The compiler's top-level functions, in their order. */
export function compilerFunctions(): { source: string; name: string }[] {
  const functions = realCode().matchAll(/^function (\w+)\(.*\n(?: .*\n)+\}\n/gm);
  return [...functions].map(([source, name = ""]) => ({ source, name }));
}
