import type { Edit } from "../contract/edit.js";
import { say } from "../contract/message.js";
import { makeRefusal, type Refusal } from "../contract/refusal.js";
import type { Stack } from "../contract/stack.js";
import { type Clues, gatherClues } from "../refusals/clues.js";
import { multipleMatches, offersFor } from "../refusals/multiple-matches.js";
import { notFound } from "../refusals/not-found.js";
import { MAX_ADDED_LINES } from "../refusals/unique-lines.js";
import type { Passage } from "../search/passage.js";
import { reachOf } from "../search/reach.js";
import { occurrences } from "../text/occurrences.js";
import { type Accepted, Arbiter, type Verdict } from "./arbiter.js";
import type { Goal } from "./goals.js";
import { judgeSegments, type Segmenter } from "./segments.js";
import { passagesOf } from "./stream-passages.js";

export interface TextStream {
  /** Reads the text from its start, in chunks of any size. It is called once for each pass. */
  chunks(): AsyncIterable<string>;
  readonly segments?: Segmenter | undefined;
}

type Passages = () => AsyncIterable<Passage>;

/** Returns the `offers` that occur exactly once in the whole text. */
async function uniqueAmong(offers: readonly string[], passages: Passages): Promise<Set<string>> {
  const counts = new Map(offers.map((offer) => [offer, 0]));
  if (counts.size === 0) return new Set();
  for await (const { text, owned } of passages()) {
    for (const [offer, countSoFar] of counts) {
      let count = countSoFar;
      for (const start of count < 2 ? occurrences(text, offer) : []) {
        if (start >= owned.start && start < owned.end && ++count > 1) break;
      }
      counts.set(offer, count);
    }
    if ([...counts.values()].every((count) => count > 1)) break;
  }
  return new Set(offers.filter((offer) => counts.get(offer) === 1));
}

async function explainAbsence(edit: Edit, passages: Passages): Promise<Refusal> {
  let best: Clues = { score: 0 };
  for await (const passage of passages()) {
    const clues = gatherClues(passage, edit);
    const hasNoClueYet = best.score === 0 && best.newTextLine === undefined;
    if (clues.score > best.score || hasNoClueYet) best = clues;
  }
  const unique = await uniqueAmong(best.nearest ? [best.nearest.text] : [], passages);
  return notFound(edit, unique.size > 0 ? best : { ...best, nearest: undefined });
}

/** A refusal may suggest a match with added lines around it, so a passage must hold those too. */
function reachFor({ edit, context = 0 }: Goal<object>): number {
  return reachOf(edit.oldText) + Math.max(MAX_ADDED_LINES, context);
}

function passagesFor(goal: Goal<object>, stream: TextStream): Passages {
  return () => passagesOf(stream.chunks(), reachFor(goal));
}

/**
 * Searches a text that is too large to hold, and explains no refusal. The same strategies and the
 * same arbiter see it a passage at a time, down to the first strategy that needs the whole text.
 */
export async function judgeStream<Found extends object>(
  stream: TextStream,
  goal: Goal<Found>,
  { strategies }: Stack,
): Promise<Verdict<Found>> {
  const firstUnusable = strategies.findIndex((strategy) => !strategy.loose);
  const usable = firstUnusable === -1 ? strategies : strategies.slice(0, firstUnusable);
  const verdictBySegments =
    stream.segments && (await judgeSegments(stream.segments, goal, usable, reachFor(goal)));
  if (verdictBySegments) return verdictBySegments;
  const arbiter = new Arbiter(goal, usable);
  const passages = passagesFor(goal, stream);
  for await (const passage of passages()) arbiter.consider(passage);
  return arbiter.verdict();
}

/**
 * Searches as `judgeStream` does, and turns a failure into a refusal that says what to send next.
 */
export async function findInStream<Found extends object>(
  stream: TextStream,
  goal: Goal<Found>,
  stack: Stack,
): Promise<Accepted<Found> | Refusal> {
  const { edit } = goal;
  const passages = passagesFor(goal, stream);
  const verdict = await judgeStream(stream, goal, stack);
  if (verdict.outcome === "accepted") return verdict;
  if (verdict.outcome === "refused") return verdict.refusal;
  if (verdict.outcome === "ambiguous") {
    const offers = offersFor(verdict.matches);
    const texts = offers.flatMap((offer) => offer.uniqueOldText ?? []);
    const unique = await uniqueAmong(texts, passages);
    const checked = offers.map((offer) =>
      unique.has(offer.uniqueOldText ?? "") ? offer : { line: offer.line },
    );
    return multipleMatches(edit, verdict.count, checked);
  }

  const absence = await explainAbsence(edit, passages);
  const needsWholeText = stack.strategies.find((strategy) => !strategy.loose);
  if (!needsWholeText) return absence;
  const limit = `The file is too large for "${needsWholeText.name}" and the strategies after it.`;
  return {
    ...absence,
    ...makeRefusal("LIMIT_EXCEEDED", say`${limit} Without them, ${absence}`),
  };
}
