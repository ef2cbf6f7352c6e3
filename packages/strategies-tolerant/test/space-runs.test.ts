import { describeStrategy } from "../../../test/support/strategy-table.ts";

describeStrategy("space-runs", [
  ["keeps the file's alignment", "a   = 1\nbcd = 2\n", "a = 1", "a = 5", "a   = 5\nbcd = 2\n"],
  ["reads a tab between words as a space", "id\tint\n", "id int", "id uint", "id\tuint\n"],
  ["takes runs that only oldText has", "a = 1\n", "a  =  1", "a  =  2", "a = 2\n"],
  [
    "writes an added line as it was sent",
    "a   = 1\r\n",
    "a = 1\n",
    "a = 1\nb = 2\n",
    "a   = 1\r\nb = 2\r\n",
  ],
  ["needs whole lines", 'say("a  b")\n', "a b", "a c", "NOT_FOUND"],
  ["never finds a space where there is none", "a=1\n", "a = 1", "a = 2", "NOT_FOUND"],
  ["refuses two places", "a  = 1\na   = 1\n", "a = 1", "a = 2", "MULTIPLE_MATCHES"],
]);
