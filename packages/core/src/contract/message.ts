// A message is built from parts, so that each caller can have our terms in its own words. Nothing
// that it quotes from a file or a host is ever reworded.

import { clip } from "../text/wording.js";

export const MAX_MESSAGE_LENGTH: number = 1_900;
/** A caller's words may be longer than ours. */
const MAX_REWORDED_LENGTH = 1_999;

/** Fixed text, or a term that callers spell differently, such as `oldText` and `--old`. */
export type MessagePart = string | { readonly term: string };

export interface Message {
  readonly message: string;
  /** What `message` is made of. Absent if it has no term, and in every result. */
  readonly parts?: readonly MessagePart[] | undefined;
}

/** A caller's words for our terms. A term that it leaves out keeps ours. */
export type Terms = Readonly<Record<string, string | Message>>;

type Value = string | number | Message;

function partsOf(value: Value): readonly MessagePart[] {
  return typeof value === "object" ? (value.parts ?? [value.message]) : [String(value)];
}

/** The terms that stand for advice. Any other term is the name of a field, and spells itself. */
const ADVICE: Readonly<Record<string, string>> = {
  makeUnique: "add neighbouring lines to oldText and newText",
  changeAll: " To change all, set replaceAll to true.",
  useOffer: "send this as oldText, and base newText on it",
  uniqueOldText: "A unique oldText",
  bothTexts: "oldText and newText",
  oldTextLabel: "oldText:",
  setBlock: "set block to true",
  unsetBlock: "set block to false",
  orOuterBlock: ", or a list that names an outer block first",
  nameEncoding: "If it is text, name its encoding with the encoding option, such as",
  linesStartAt: "lines starts at",
};

/** A term may be a field's name as a model sent it, such as "constructor". */
function wordsFor<Words>(term: string, table: Readonly<Record<string, Words>>): Words | undefined {
  return Object.hasOwn(table, term) ? table[term] : undefined;
}

function messageFrom(parts: readonly MessagePart[]): Message {
  const words = parts.map((part) =>
    typeof part === "string" ? part : (wordsFor(part.term, ADVICE) ?? part.term),
  );
  const hasTerm = parts.some((part) => typeof part !== "string");
  return {
    message: words.join(""),
    ...(hasTerm && { parts: parts.filter((part) => part !== "") }),
  };
}

export function joinMessages(values: readonly Value[], separator = ""): Message {
  return messageFrom(
    values.flatMap((value, index) => [index > 0 ? separator : "", ...partsOf(value)]),
  );
}

/**
 * Builds a message from a template. `{oldText}` in it is a term, and a value is quoted as it is.
 * The template may be wrapped: a line break with its indentation reads as one space.
 */
export function say(template: TemplateStringsArray, ...values: Value[]): Message {
  const parts = template.raw.flatMap((raw, index) => {
    const words = raw
      .replace(/\n */g, " ")
      .replace(/\\(.)/g, (_escape, character: string) => (character === "n" ? "\n" : character));
    const own = words
      .split(/\{(\w+)\}/)
      .map((piece, at) => (at % 2 === 0 ? piece : { term: piece }));
    return [...own, ...partsOf(values[index] ?? "")];
  });
  return messageFrom(parts);
}

/** The name of a field, as a term. */
export function termFor(field: string): Message {
  return messageFrom([{ term: field }]);
}

/** The same refusal or warning with another message, which is shortened if it is too long. */
export function withMessage<Holder extends Message>(
  holder: Holder,
  said: string | Message,
): Holder {
  const { parts: _replaced, ...fields } = holder;
  const { message, parts } = messageFrom(partsOf(said));
  return {
    ...fields,
    message: clip(message, MAX_MESSAGE_LENGTH),
    ...(parts && { parts }),
  } as Holder;
}

/** The same message with some of its terms replaced. */
export function withTerms(said: Message, terms: Terms): Message {
  const parts = partsOf(said);
  const spelled = parts.flatMap((part, index) => {
    const words = typeof part === "string" ? undefined : wordsFor(part.term, terms);
    if (typeof words !== "string") return words ? partsOf(words) : part;
    const before = parts[index - 1] ?? "\n";
    const startsSentence = typeof before === "string" && /(?:\. |\n)$/.test(before);
    return startsSentence ? words.replace(/^the /, "The ") : words;
  });
  return messageFrom(spelled);
}

/** A refusal or a warning as it leaves spanedit: in a caller's words, and without its parts. */
export function inTerms<Holder extends Message>(holder: Holder, terms: Terms = {}): Holder {
  const { parts: _spelled, ...fields } = holder;
  const message = clip(withTerms(holder, terms).message, MAX_REWORDED_LENGTH);
  return { ...fields, message } as Holder;
}
