import { type ApplyEditResult, applyEdit, applyEdits, type Edit, parseChanges } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { flat, realCode, textOf } from "../corpus.js";
import { oneScan, ratioOf } from "../timing.js";
import { needlesOf, withNeedlesApplied } from "./needles.js";

/** Prepares work of the given scale, checks it, and returns it for timing. */
type Scaled = (scale: number) => () => unknown;

/** A needle that almost matches everywhere, and stands once, at the text's end. */
function nearlyEverywhere(unit: string, odd: string): Scaled {
  return (scale) => {
    const half = unit.repeat((1_000 * scale) / unit.length);
    const oldText = flat(half, odd, half);
    const filler = unit.repeat((200_000 * scale) / unit.length);
    const text = flat(filler, oldText);
    const work = (): ApplyEditResult => applyEdit(text, { oldText, newText: "X" });
    const result = work();
    ensure(result.ok && result.text === `${filler}X`, "a needle in repetitive text");
    return work;
  };
}

const oneHugeLine: Scaled = (scale) => {
  const line = textOf("minified", 200_000 * scale);
  const needle = `"marker" ${line.slice(-2_000 * scale)}`;
  const text = flat(line, needle);
  const edit = { oldText: flat(needle.replace('"marker"', "“marker”")), newText: "X" };
  const result = applyEdit(text, edit);
  ensure(result.ok && result.text === `${line}X`, "a needle in one huge line");
  return () => applyEdit(text, edit);
};

export function replacingHits(count: number): { text: string; edit: Edit; want: string } {
  const text = flat("const value = log(input);\n".repeat(count));
  const edit = { oldText: "log(", newText: "trace(", replaceAll: true };
  return { text, edit, want: text.replaceAll("log(", "trace(") };
}

const manyHits: Scaled = (scale) => {
  const { text, edit, want } = replacingHits(10_000 * scale);
  const work = (): ApplyEditResult => applyEdit(text, edit);
  const result = work();
  ensure(result.ok && result.text === want, "replaceAll");
  return work;
};

/** Inputs that are as awkward for the parsers as they can be made: [start, repeated part]. */
const AWKWARD_INPUTS: readonly [string, string][] = [
  ["", "f\n<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n"],
  ["f\n<<<<<<< SEARCH\n", "=====\n"],
  ["*** Begin Patch\n*** Update File: f\n", "@@ a\n-b\n+c\n"],
  ["", "*** Begin Patch\n*** Delete File: f\n*** End Patch\n"],
  // This one is read to its last hunk, and then refused as cut off.
  ["--- a/f\n+++ b/f\n", "@@ -1,99999 +1,99999 @@\n-a\n+b\n\n"],
  ["", "```diff\n--- a/f\n+++ b/f\n@@ -1,99999 +1,99999 @@\n-a\n+b\n```\nprose\n"],
  ["", " "],
  ["", "`"],
  ["", "<"],
  ["[", '{"path":"f","oldText":"a","newText":"b"},'],
];

const parsing: Scaled = (scale) => {
  const inputs = AWKWARD_INPUTS.map(([start, part]) =>
    flat(start, part.repeat((20_000 * scale) / part.length)),
  );
  const work = (): boolean[] => inputs.map((input) => parseChanges(input).ok);
  ensure(work().map(Number).join("") === "1001010000", "the awkward parser inputs");
  return work;
};

const lineOfTildes: Scaled = (scale) => {
  const reply = flat(
    "~".repeat(20_000 * scale),
    " `\nf\n<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n",
  );
  ensure(parseChanges(reply).ok, "a reply with a line of tildes");
  return () => parseChanges(reply);
};

async function measureBatch(count: number): Promise<Figure> {
  const code = realCode();
  const needles = needlesOf(count);
  const result = applyEdits(code, needles);
  const want = withNeedlesApplied(code, needles);
  ensure(result.ok && result.text === want, "a batch of edits");
  const scans = (): number[] => needles.map((needle) => oneScan(code, needle.oldText));
  return ratioOf(() => applyEdits(code, needles), scans, 3);
}

/** How the cost grows: with ten times the input, and with the number of edits. */
export function growthCases({ isQuick }: Settings): Case[] {
  const scaled: Record<string, Scaled> = {
    "one letter": nearlyEverywhere("a", "b"),
    "repeated rows": nearlyEverywhere("  row = 1;\n", "  row = 2;\n"),
    "one huge line": oneHugeLine,
    "replaceAll to 100,000 hits": manyHits,
    "the parsers": parsing,
    "a line of tildes in a reply": lineOfTildes,
  };
  const tenfold = Object.entries(scaled).map(
    ([name, prepare]): Case => ({
      id: `tenfold, ${name}`,
      unit: "× the time",
      target: 15,
      measure: () => ratioOf(prepare(10), prepare(1), isQuick ? 3 : 7, 100),
    }),
  );
  const batch: Case = {
    id: "1,000 edits in one batch",
    unit: "scans an edit",
    target: 0.1,
    measure: () => measureBatch(1_000),
  };
  return isQuick ? tenfold : [...tenfold, batch];
}
