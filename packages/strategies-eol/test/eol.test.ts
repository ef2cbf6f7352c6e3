import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("eol", [
  ["matches a CR file", "a\rb\rc", "a\nb", "a\nx\nb", "a\rx\rb\rc"],
  ["matches a CR edit", "a\nb\n", "a\rb", "a\rx\rb", "a\nx\nb\n"],
  [
    "gives an inserted line the ending above it",
    "a\r\nb\nc\r\n",
    "a\nb\nc",
    "a\nx\nb\ny\nc",
    "a\r\nx\r\nb\ny\nc\r\n",
  ],
  [
    "gives a replaced line its own ending",
    "a\r\nb\nc\r\n",
    "a\nb\nc",
    "a\nx\ny\nc",
    "a\r\nx\ny\nc\r\n",
  ],
  ["keeps a CR that is new data", "a\r\nb\r\n", "a\nb", "a\nb\rc", "a\r\nb\rc\r\n"],
  ["sees twins with different endings", "a\r\nb\na\rb\n", "a\nb", "c", "MULTIPLE_MATCHES"],
  ["matches line breaks alone", "a\r\n\r\nb\r\n", "\n\n", "\n", "a\r\nb\r\n"],
]);
