import { applyEdit, defaultStack, type Edit, type Stack, tolerantStack } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { flat, realCode } from "../corpus.js";
import { median, oneScan, ratioOf } from "../timing.js";
import { DRIFTS, type Drift, type Needle, needlesOf, withNeedleApplied } from "./needles.js";

function drifted({ oldText, newText }: Needle, drift: Drift): Edit {
  return { oldText: flat(drift(oldText)), newText: flat(drift(newText)) };
}

async function medianOver(
  needles: readonly Needle[],
  measure: (needle: Needle) => Promise<Figure>,
): Promise<Figure> {
  const figures: Figure[] = [];
  for (const needle of needles) figures.push(await measure(needle));
  return {
    value: median(figures.map((figure) => figure.value)),
    milliseconds: median(figures.map((figure) => figure.milliseconds)),
  };
}

function checked(needle: Needle, strategy: string, drift: Drift, stack: Stack): Edit {
  const edit = drifted(needle, drift);
  const result = applyEdit(realCode(), edit, { stack });
  const isRight =
    result.ok &&
    result.strategy === strategy &&
    result.text === withNeedleApplied(realCode(), needle);
  ensure(isRight, `${strategy} at offset ${needle.start}`);
  return edit;
}

function measureMiss(needle: Needle, stack: Stack): Promise<Figure> {
  const code = realCode();
  const lines = needle.oldText.split("\n");
  const edit = drifted(
    { ...needle, oldText: lines.with(1, `${lines[1]?.slice(0, -1)} + 17;`).join("\n") },
    flat,
  );
  const result = applyEdit(code, edit, { stack });
  ensure(!result.ok && result.error.code === "NOT_FOUND", `a miss at offset ${needle.start}`);
  return ratioOf(
    () => applyEdit(code, edit, { stack }),
    () => oneScan(code, needle.oldText),
    3,
  );
}

/** applyEdit on 9 MB of real code, as the median over needles. */
export function tierCases({ isQuick }: Settings): Case[] {
  const count = isQuick ? 7 : 31;
  const code = realCode();
  const tiers = Object.entries(DRIFTS).map(([strategy, drift]): Case => {
    const needles = (): Needle[] =>
      needlesOf(count, (text) => strategy === "exact" || drift(text) !== text);
    const measure = (needle: Needle): Promise<Figure> => {
      const edit = checked(needle, strategy, drift, defaultStack);
      return ratioOf(
        () => applyEdit(code, edit),
        () => oneScan(code, needle.oldText),
        3,
      );
    };
    return {
      id: `9 MB, ${strategy}`,
      unit: "scans",
      target: 2,
      measure: () => medianOver(needles(), measure),
    };
  });
  const misses = Object.entries({
    "9 MB, a miss explained": defaultStack,
    "9 MB, a miss in the tolerant stack": tolerantStack,
  }).map(
    ([id, stack]): Case => ({
      id,
      unit: "scans",
      target: stack === defaultStack ? 5 : 30,
      measure: () => medianOver(needlesOf(count), (needle) => measureMiss(needle, stack)),
    }),
  );
  const sameCost = (needle: Needle): Promise<Figure> => {
    const edit = checked(needle, "indent", DRIFTS.indent ?? flat, tolerantStack);
    return ratioOf(
      () => applyEdit(code, edit, { stack: tolerantStack }),
      () => applyEdit(code, edit),
      3,
    );
  };
  const tolerant: Case = {
    id: "9 MB, indent in the tolerant stack",
    unit: "× the default stack",
    target: 1.1,
    measure: () => medianOver(needlesOf(count), sameCost),
  };
  return [...tiers, ...misses, tolerant];
}
