// Core and two strategies, with nothing else of spanedit installed.
import assert from "node:assert/strict";
import { applyEdit, createStack } from "@spanedit/core";
import { eol } from "@spanedit/strategies-eol";
import { exact } from "@spanedit/strategies-exact";

const edit = { oldText: "a\nb", newText: "a\nc" };
assert.equal(applyEdit("a\r\nb", edit, { stack: createStack(exact, eol) }).text, "a\r\nc");
