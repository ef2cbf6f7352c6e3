import { isBlank, type Refusal } from "@spanedit/core";
import { checkOptional, checkSpelling, invalidField, wrongType } from "@spanedit/core/internal";
import { checkLine, checkWithin } from "@spanedit/spans/internal";
import type { Rename } from "../types/options.js";
import { checkPath } from "./paths.js";

/** Not every server checks the new name. */
const NAME = /^(?:#|r#)?[\p{L}_$][\p{L}\p{N}\p{M}_$]*[?!]?$/u;

export function checkRename(rename: Rename): Refusal | undefined {
  if (typeof rename !== "object" || rename === null)
    return wrongType("rename", "{ path, symbol, to }", rename);
  const { path, symbol, to, within, line, encoding } = rename;
  if (typeof symbol !== "string") return wrongType("symbol", "a string", symbol);
  if (typeof to !== "string") return wrongType("to", "a string", to);
  if (isBlank(symbol)) return invalidField("symbol", "is blank, so it names nothing.");
  if (!NAME.test(to)) return invalidField("to", "must be the new name alone.");
  return (
    checkPath("path", path) ??
    checkWithin("within", within) ??
    checkLine("line", line) ??
    checkOptional("encoding", encoding, "string") ??
    checkSpelling(rename, ["path", "symbol", "to", "within", "line", "encoding"], ["dryRun"])
  );
}
