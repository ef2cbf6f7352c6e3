import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("lookalikes", [
  ["keeps a minus sign", "x = −1\n", "x = -1", "y = -1", "y = −1\n"],
  [
    "keeps no-break spaces out of code",
    "a = 1\n",
    "a\u00a0= 1",
    "a\u00a0= 1\u00a0+ 2",
    "a = 1 + 2\n",
  ],
  ["keeps full-width punctuation", "甲：乙\n", "甲:乙", "甲:丙", "甲：丙\n"],
  ["never matches whitespace alone", "a\u00a0b", " ", "_", "NOT_FOUND"],
  [
    "refuses to make code of a comment's dash",
    "// end – start\n",
    "// end - start",
    "d = end - start;",
    "UNSAFE_REPLACEMENT",
  ],
  [
    "mends no comma after a Chinese word",
    "f(a, b)\n",
    "f(a， b)",
    'f(a， b)\ng(c， "你好，世界")',
    'f(a, b)\ng(c, "你好，世界")\n',
  ],
]);
