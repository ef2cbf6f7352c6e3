import type { Place } from "@spanedit/core/internal";
import { countWhile } from "@spanedit/core/internal";

/** Each hunk's places, in the order of the text. */
type Choices = readonly (readonly Place[])[];

/** Two hunks that have one place each may share their context. */
function mayOverlap(choices: Choices, index: number): boolean {
  return choices[index]?.length === 1 && choices[index + 1]?.length === 1;
}

function earliestWay(choices: Choices): Place[] | undefined {
  const way: Place[] = [];
  for (const [index, places] of choices.entries()) {
    const above = way.at(-1);
    const floor = (mayOverlap(choices, index - 1) ? above?.start : above?.end) ?? 0;
    const place = places[countWhile(places, ({ start }) => start < floor)];
    if (!place) return undefined;
    way.push(place);
  }
  return way;
}

function latestWay(choices: Choices): (Place | undefined)[] {
  const way: (Place | undefined)[] = [];
  for (const [index, places] of [...choices.entries()].reverse()) {
    const ceiling = mayOverlap(choices, index) ? Infinity : (way.at(-1)?.start ?? Infinity);
    way.push(places[countWhile(places, ({ end }) => end <= ceiling) - 1]);
  }
  return way.reverse();
}

/**
 * Narrows a hunk to one place if every way of placing all the hunks in order puts it there. Every
 * such way lies between the earliest and the latest, so only those two are compared.
 */
export function narrowedByOrder(choices: Choices): Choices {
  const earliest = earliestWay(choices);
  if (!earliest) return choices;
  const latest = latestWay(choices);
  return choices.map((places, index) => {
    const place = earliest[index];
    return place && place === latest[index] ? [place] : places;
  });
}
