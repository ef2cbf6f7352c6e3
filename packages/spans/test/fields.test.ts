import { applyEdit, createStack } from "@spanedit/core";
import { exact } from "@spanedit/strategies-exact";
import { expect, test } from "vitest";
import { EDIT_FIELDS } from "../src/contract/change-kinds.ts";

const OF_A_PAIR = ["oldText", "newText", "replaceAll", "wholeLines", "lines"];

// Core cannot import this table, so it lists the names itself.
test.each(Object.keys(EDIT_FIELDS).filter((field) => !OF_A_PAIR.includes(field)))(
  "core refuses %s, and never passes over it",
  (field) => {
    const edit = { oldText: "a", newText: "b", [field]: "a" };
    expect(applyEdit("a", edit, { stack: createStack(exact) }).error).toMatchObject({ field });
  },
);
