// The flags, as the words for the fields that messages name.

import type { Terms } from "@spanedit/core/internal";

export const TERMS: Terms = {
  within: "--within",
  symbol: "--symbol",
  lastLines: "--last",
  nameEncoding: "If it is text, name its encoding with --encoding, such as",
};
export const EDIT_TERMS: Terms = {
  ...TERMS,
  oldText: "--old",
  newText: "--new",
  through: "--through",
  until: "--until",
  line: "--line",
  block: "--block",
  insertBefore: "--insert-before",
  insertAfter: "--insert-after",
  wholeWord: "--whole-word",
  replaceAll: "--all",
  bothTexts: "--old and --new",
  oldTextLabel: "--old:  ",
  makeUnique: "add neighbouring lines to --old and --new",
  changeAll: " To change all, add --all.",
  useOffer: "send this as --old, and base --new on it",
  uniqueOldText: "A unique --old",
  setBlock: "add --block",
  unsetBlock: "leave out --block",
  orOuterBlock: "",
};
