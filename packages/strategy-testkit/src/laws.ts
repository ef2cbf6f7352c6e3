import { applyEdit, explain, type PairResult, type Stack } from "@spanedit/core";
import { Arbiter, lineStartAt, nextLineStart, Passage, toReplace } from "@spanedit/core/internal";
import { type Case, NEW_WORD } from "./cases.js";

/** The stack ends with the strategy under test. Returns what went wrong, if anything did. */
type Law = (testCase: Case, stack: Stack) => string | undefined;

type Success = Extract<PairResult, { ok: true }>;

/** The result, if it was the strategy under test that placed the edit. */
export function ownSuccess(testCase: Case, stack: Stack): Success | undefined {
  const result = applyEdit(testCase.text, testCase, { stack });
  return result.ok && result.strategy === stack.strategies.at(-1)?.name ? result : undefined;
}

function spansInRange(testCase: Case, stack: Stack): string | undefined {
  const explanation = explain(testCase.text, testCase, { stack });
  if (!explanation.ok) return explanation.error.message;
  const errors = [explanation.strategies.at(-1)?.error, explanation.refusal];
  return errors.find((error) => error?.code === "STRATEGY_ERROR")?.message;
}

function determinism(testCase: Case, stack: Stack): string | undefined {
  const run = (): string => JSON.stringify(applyEdit(testCase.text, testCase, { stack }));
  const [first, second] = [run(), run()];
  return first === second ? undefined : `One run gave ${first}, and the next ${second}.`;
}

function untouchedBytes(testCase: Case, stack: Stack): string | undefined {
  const { text, changedWord } = testCase;
  const result = ownSuccess(testCase, stack);
  if (!result || changedWord === undefined) return undefined;
  const [head = "", tail, surplus] = result.text.split(NEW_WORD);
  const replaced = text.slice(head.length, text.length - (tail ?? "").length);
  const keepsTheRest = tail !== undefined && text.startsWith(head) && text.endsWith(tail);
  if (keepsTheRest && surplus === undefined && /^\S+$/.test(replaced)) return undefined;
  return `The edit changes only the word "${changedWord}", but gave ${JSON.stringify(result.text)}.`;
}

function twinsRefused(testCase: Case, stack: Stack): string | undefined {
  const { text } = testCase;
  const [span] = ownSuccess(testCase, stack)?.spans ?? [];
  if (!span) return undefined;
  const twin = text.slice(lineStartAt(text, span.start), nextLineStart(text, span.end - 1));
  const doubled = `${text}quebec\n${twin}`;
  if (!applyEdit(doubled, testCase, { stack }).ok) return undefined;
  return `The edit still applied with a second copy of its place, in ${JSON.stringify(doubled)}.`;
}

function looseIsSound(testCase: Case, { strategies }: Stack): string | undefined {
  const [anchored, unfiltered] = [0, Infinity].map((minAnchoredLength) => {
    const arbiter = new Arbiter(toReplace(testCase), strategies, minAnchoredLength);
    arbiter.consider(new Passage(testCase.text));
    const verdict = arbiter.verdict();
    if (verdict.outcome === "accepted") return JSON.stringify(verdict.splices);
    return verdict.outcome === "ambiguous" ? `${verdict.count} places` : verdict.outcome;
  });
  if (anchored === unfiltered) return undefined;
  return `In the whole text the result is ${unfiltered}, but around what \`loose\` leaves it is ${anchored}.`;
}

export const LAWS: Readonly<Record<string, Law>> = {
  "spans in range": spansInRange,
  determinism,
  "untouched bytes": untouchedBytes,
  "twins refused": twinsRefused,
  "loose is sound": looseIsSound,
};
