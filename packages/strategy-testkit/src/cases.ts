import fc from "fast-check";

/** A text, and an oldText that is meant for one place in it. */
export interface Example {
  readonly text: string;
  readonly oldText: string;
}

/** An example among other lines, with the word of its oldText that the edit changes. */
export interface Case extends Example {
  readonly newText: string;
  /** Undefined if oldText has no plain word, and the edit appends to it instead. */
  readonly changedWord: string | undefined;
}

/** It stands nowhere but in newText. */
export const NEW_WORD: string = "zqxjk";

const WORDS = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima".split(" ");
const MARKS = ["it's", '"quoted"', "wait...", "one-two", "call(x);", "café", "🐝", "$&", "42"];

type Drift = (text: string) => string;

const eachLine =
  (change: Drift): Drift =>
  (text) =>
    text.replace(/^.+$/gm, change);

/** Ways in which a file and a model's copy of it differ. Each is tried in both directions. */
const DRIFTS: readonly Drift[] = [
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\n\n${text}\n\n`,
  (text) => text.replaceAll("\n", "\n\n"),
  (text) => text.replaceAll("'", "’").replaceAll('"', "“").replaceAll("...", "…"),
  (text) => text.replaceAll("-", "–").replace(/(?<=\S) (?=\S)/g, "\u00a0"),
  (text) => text.replace(/(?<=\S) (?=\S)/g, "   "),
  (text) => text.normalize("NFD"),
  (text) => text.toUpperCase(),
  (text) => text.replaceAll("    ", "\t"),
  (text) => text.replaceAll("\n", "\\n"),
  (text) =>
    text
      .split("\n")
      .map((line, index) => `${index + 1}\t${line}`)
      .join("\n"),
  eachLine((line) => `  ${line}`),
  eachLine((line) => `${line}  `),
];

function lineOf(words: readonly string[]): fc.Arbitrary<string> {
  const tokens = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 });
  const indentation = fc.constantFrom("", "    ", "        ");
  return fc.tuple(indentation, tokens).map(([depth, parts]) => depth + parts.join(" "));
}

const drifted: fc.Arbitrary<Example> = fc
  .tuple(
    fc.array(lineOf([...WORDS, ...MARKS]), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...DRIFTS),
    fc.boolean(),
  )
  .map(([lines, drift, driftsInFile]) => {
    const block = lines.join("\n");
    return driftsInFile
      ? { text: `${drift(block)}\n`, oldText: block }
      : { text: `${block}\n`, oldText: drift(block) };
  });

const surroundings: fc.Arbitrary<string> = fc
  .array(fc.oneof(lineOf(["mike", "november", "oscar", "papa", "}"]), fc.constant("")), {
    maxLength: 12,
  })
  .map((lines) => lines.map((line) => `${line}\n`).join(""));

export function casesFrom(examples: readonly Example[]): fc.Arbitrary<Case> {
  const example = examples.length > 0 ? fc.oneof(fc.constantFrom(...examples), drifted) : drifted;
  return fc
    .tuple(surroundings, example, surroundings, fc.nat())
    .map(([above, { text, oldText }, below, choice]) => {
      const whole = above + text.replace(/(?<![\r\n])$/, "\n") + below;
      const words = [...oldText.matchAll(/(?<=^|[ \t\n])[A-Za-z]{3,}(?=$|[ \t\r\n])/g)];
      const word = words[choice % words.length];
      const newText = word
        ? oldText.slice(0, word.index) + NEW_WORD + oldText.slice(word.index + word[0].length)
        : oldText + NEW_WORD;
      return { text: whole, oldText, newText, changedWord: word?.[0] };
    });
}
