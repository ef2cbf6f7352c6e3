import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("trailing-space", [
  ["starts after those of the line above", "a \nb \nc", "\nb\nc", "\nx", "a \nx"],
  ["ends before those of its last line", "a \nb \nc", "a\nb", "", " \nc"],
  ["deletes whole lines with them", "a \nb \nc", "a\nb", "", "\nc", { wholeLines: true }],
  ["leaves those of the next line", "a \nb\n \nc", "a\nb\n", "", " \nc", { wholeLines: true }],
  ["keeps them on a changed line", "a 1 \nb\n", "a 1\nb", "a 2\nb", "a 2 \nb\n"],
  ["drops them with a deleted line", "a\nb \nc\n", "a\nb\nc", "a\nc", "a\nc\n"],
  ["ignores those of oldText", "a\nb\n", "a \nb", "a \nc", "a\nc\n"],
  ["covers whole lines", "a \nb \nc\n", "a\nb", "a\nx", "a \nx \nc\n", { wholeLines: true }],
  ["puts none after a new backslash", "cc a \nz\n", "cc a\nz", "cc a \\\nz", "cc a \\\nz\n"],
  ["keeps those after an old backslash", "a \\ \nz\n", "a \\\nz", "b \\\nz", "b \\ \nz\n"],
  [
    "covers whole lines after a line of spaces",
    "k\n \na \nb",
    "\na\nb",
    "\nx",
    "k\n \nx",
    { wholeLines: true },
  ],
  [
    "keeps those after a backslash that is added again",
    "a \\ \nz\n",
    "a \\\nz",
    "b\\\nz",
    "b\\ \nz\n",
  ],
]);
