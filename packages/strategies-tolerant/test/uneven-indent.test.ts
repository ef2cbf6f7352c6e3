import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("uneven-indent", [
  [
    "keeps each line at the file's depth",
    "f() {\n    a;\n     b;\n    c;\n}\n",
    "    a;\n    b;\n    c;",
    "    a;\n    b;\n    d;",
    "f() {\n    a;\n     b;\n    d;\n}\n",
  ],
  [
    "puts an added line at the depth of those that were sent like it",
    "def f():\n    if x:\n        a()\n    b()\n",
    "  if x:\n    a()\n  b()",
    "  if x:\n    a()\n    z()\n  b()",
    "def f():\n    if x:\n        a()\n        z()\n    b()\n",
  ],
  [
    "takes a closing bracket at any depth",
    "  if (x) {\n    a;\n  }\n",
    "  if (x) {\n    a;\n    }",
    "  if (y) {\n    a;\n    }",
    "  if (y) {\n    a;\n  }\n",
  ],
  [
    "takes a first line with spaces for a tab",
    "\ta\n\tb\n",
    "     a\n\tb",
    "     z\n\tb",
    "\tz\n\tb\n",
  ],
  [
    "refuses a line at a depth that no kept line has",
    "    if x:\n        a()\n",
    "  if x:\n    a()",
    "  if x:\n    if y:\n      a()",
    "UNSAFE_REPLACEMENT",
  ],
  [
    "refuses a line at a depth on which the kept lines disagree",
    "    a;\n     b;\n",
    "    a;\n    b;",
    "    a;\n    z;\n    b;",
    "UNSAFE_REPLACEMENT",
  ],
  ["refuses two places", "a;\n b;\nz\na;\n   b;\n", "a;\nb;", "a;\nc;", "MULTIPLE_MATCHES"],
  ...[
    ["a line after the loop", "for a in b:\n    f()\ng()\n", "for a in b:\n    f()\n    g()"],
    ["a line in the loop", "for a in b:\n    f()\n    g()\n", "for a in b:\n    f()\ng()"],
    ["a loop that opens above", "for a in b:\n    f()\ng()\n", "    f()\n    g()"],
    ["a YAML key", "a:\nf: 1\n", "a:\n  f: 1"],
    ["a list item", "- a\n- f\n", "- a\n  - f"],
  ].map(([name, text, oldText]) => [
    `refuses another nesting of ${name}`,
    text,
    oldText,
    oldText.replace(/f\b/, "h"),
    "NOT_FOUND",
  ]),
]);
