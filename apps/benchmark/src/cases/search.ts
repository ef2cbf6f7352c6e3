import { applyEdit, defaultStack, type Stack, tolerantStack } from "spanedit";
import { type Case, ensure, type Figure, type Settings } from "../case.js";
import { flat, SHAPES, type Shape, textOf } from "../corpus.js";
import type { Fixture } from "../data-files.js";
import { slowestStrategy } from "../own-stack.js";
import { median, medianTime, oneScan, ratioOf } from "../timing.js";
import { needlesOf } from "./needles.js";

const SIZES = { "20 KB": 20_000, "1 MB": 1_000_000, "9 MB": 9_000_000, "100 MB": 100_000_000 };

const SLOW_MS = 100;

let latest = { key: "", text: "" };

/** Cases come grouped by their surroundings, so only the latest are kept. */
function surroundings(shape: Shape, size: number): string {
  const key = `${shape} ${size}`;
  if (latest.key !== key) latest = { key, text: textOf(shape, size) };
  return latest.text;
}

function setInto(around: string, fixture: Fixture): { above: string; text: string; below: string } {
  const middle = Math.floor(around.length / 2);
  const [above, below] = [`${around.slice(0, middle)};\n`, `;\n${around.slice(middle)}`];
  return { above, text: flat(above, fixture.text, below), below };
}

async function measure(
  fixture: Fixture,
  around: string,
  ownStack?: Stack,
): Promise<Figure | undefined> {
  const stack = ownStack ?? tolerantStack;
  const { above, text, below } = setInto(around, fixture);
  const work = (): ReturnType<typeof applyEdit> => applyEdit(text, fixture, { stack });

  const started = performance.now();
  const result = work();
  const isSlow = performance.now() - started > SLOW_MS;
  const isOptional =
    fixture.strategy && !stack.strategies.some(({ name }) => name === fixture.strategy);
  if (!result.ok && isOptional) return undefined;
  const isRight = result.ok
    ? result.text === above + fixture.want + below
    : result.error.code === fixture.code;
  if (fixture.isExample && !result.ok) {
    throw new Error(
      `Inside a large text, the ${fixture.name} is refused with ${result.error.code}. Give it words that other texts do not have.`,
    );
  }
  ensure(isRight, `the fixture "${fixture.name}"`);
  const figure = await ratioOf(work, () => oneScan(text, fixture.text), isSlow ? 1 : 3);
  if (!ownStack) return figure;
  const placedBy = result.ok ? result.strategy : undefined;
  return { ...figure, placedBy, slowest: slowestStrategy(text, fixture, stack) };
}

/** At the largest size the others would add minutes, and show nothing new. */
function isPlacedByDefault({ strategy }: Fixture): boolean {
  return defaultStack.strategies.some(({ name }) => name === strategy);
}

/** A tab is so rare in the text that a scan for it is no measure, so this one scans for ordinary needles. */
async function tabsAgainstSpaces(fixtures: readonly Fixture[]): Promise<Figure | undefined> {
  const fixture = fixtures.find(({ strategy }) => strategy === "tabs");
  if (!fixture) return undefined;
  const around = surroundings("code", SIZES["9 MB"]);
  const figure = await measure(fixture, around);
  const { text } = setInto(around, fixture);
  const scans: number[] = [];
  for (const { oldText } of needlesOf(31))
    scans.push(await medianTime(() => oneScan(text, oldText), 10));
  return figure && { ...figure, value: figure.milliseconds / median(scans) };
}

/** The slowest of `chosen`, each set in the middle of 9 MB. */
async function slowest(chosen: readonly Fixture[], shape: Shape): Promise<Figure | undefined> {
  let worst: Figure | undefined;
  for (const fixture of chosen) {
    const figure = await measure(fixture, surroundings(shape, SIZES["9 MB"]));
    if (figure && figure.value > (worst?.value ?? 0)) worst = figure;
  }
  return worst;
}

/** The searches that are hardest for an anchor, and have a target of their own. */
export function hardSearchCases({ fixtures, isQuick }: Settings): Case[] {
  const placed = fixtures.filter(({ strategy, code }) => strategy && !code);
  const row = (id: string, target: number, chosen: readonly Fixture[], shape: Shape): Case => {
    return { id, unit: "scans", target, measure: () => slowest(chosen, shape) };
  };
  if (isQuick) return [];
  return [
    {
      id: "9 MB, tabs against spaces",
      unit: "ordinary scans",
      target: 4,
      measure: () => tabsAgainstSpaces(fixtures),
    },
    row("9 MB minified, the slowest default tier", 8, placed.filter(isPlacedByDefault), "minified"),
    row("9 MB minified, the slowest of all tiers", 8, placed, "minified"),
  ];
}

/** Each fixture, set in the middle of each shape of text at each size. */
export function searchCases({ ownStack, fixtures, isQuick }: Settings): Case[] {
  const sizes = Object.entries(SIZES).filter(([label]) => !isQuick || label === "1 MB");
  return SHAPES.flatMap((shape) =>
    sizes.flatMap(([label, size]) =>
      fixtures
        .filter((fixture) => size < SIZES["100 MB"] || isPlacedByDefault(fixture))
        .map((fixture) => ({
          id: `search/${shape} ${label}/${fixture.name}`,
          unit: "scans",
          measure: () => measure(fixture, surroundings(shape, size), ownStack),
          isExample: fixture.isExample,
        })),
    ),
  );
}
