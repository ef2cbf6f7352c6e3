// Characters that need care: the byte order mark, line breaks, surrogate pairs and word characters.

const TWO_WORD_CHARACTERS = /^[\p{Lu}\p{Ll}\p{N}\p{M}_]{2}$/u;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

export const BYTE_ORDER_MARK: string = "\ufeff";

export function withoutByteOrderMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

export function isBreakAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

/** Whether `offset` falls inside a word, in a script that sets its words apart. */
export function isInsideWord(text: string, offset: number): boolean {
  return offset > 0 && TWO_WORD_CHARACTERS.test(text.slice(offset - 1, offset + 1));
}

/** Whether `offset` falls inside a CRLF or a surrogate pair. */
export function splitsPair(text: string, offset: number): boolean {
  const before = text.charCodeAt(offset - 1);
  const after = text.charCodeAt(offset);
  if (before === CARRIAGE_RETURN) return after === LINE_FEED;
  return before >= 0xd800 && before <= 0xdbff && after >= 0xdc00 && after <= 0xdfff;
}
