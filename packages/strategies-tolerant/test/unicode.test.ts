import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("unicode", [
  ["keeps two marks on one letter", "e\u0323\u0302 1", "\u1ec7 1", "\u1ec7 2", "e\u0323\u0302 2"],
  ["keeps a syllable with a final jamo", "\ud558\u11ab 1", "한 1", "한 2", "\ud558\u11ab 2"],
  ["keeps the Angstrom sign", "\u212b 1", "\u00c5 1", "\u00c5 2", "\u212b 2"],
  ["keeps composed text", "é = 1\n", "e\u0301 = 1", "e\u0301 = 2", "é = 2\n"],
  ["keeps Hangul jamo", "\u1112\u1161\u11ab 1\n", "한 1", "한 2", "\u1112\u1161\u11ab 2\n"],
  ["keeps compatibility forms apart", "x² = 1\n", "x2 = 1", "x2 = 2", "NOT_FOUND"],
  ["takes accents out of a comment", "# café = 1", "# café = 1", "café = 1", "café = 1"],
]);
