import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("exact", [
  ["gives added lines the local ending", "a\r\nb\r\n", "a", "a\nx", "a\r\nx\r\nb\r\n"],
  ["takes the ending above on an open last line", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  [
    "takes each line's own ending",
    "k\r\nk\n",
    "k",
    "k\nx",
    "k\r\nx\r\nk\nx\n",
    { replaceAll: true },
  ],
  ["uses CR in a CR file", "a\rb\r", "a", "a\nx", "a\rx\rb\r"],
  ["turns CRLF into the local LF", "a\nb\n", "a", "a\r\nx", "a\nx\nb\n"],
  ["writes breaks as sent where the file has none", "a", "a", "a\r\nb", "a\r\nb"],
  ["converts endings when that is the edit", "a\r\nb\r\n", "a\r\nb", "a\nb", "a\nb\r\n"],
  ["joins lines when that is the edit", "a\nb\n", "a\n", "a ", "a b\n"],
  ["matches whitespace alone", "a\tb", "\t", " ", "a b"],
  ["counts each space of a run", "a  b", " ", "_", "MULTIPLE_MATCHES"],
]);
