import { clip } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { describeMentions } from "@spanedit/editor/internal";
import { type Fields, repairFields, withoutFillers } from "@spanedit/formats/internal";
import * as z from "zod";
import { MAX_TEXT_LENGTH, refusalText, resultText } from "./result-text.js";
import { catchingRefusals, inputOf } from "./run.js";
import { type Definition, definitionOf, ENCODING, type Tool, WITHIN } from "./tool.js";

const DESCRIPTION =
  "Renames a function, class, variable or other symbol in all files, as a language server understands it, " +
  'all or nothing: {"path":"a.py","symbol":"def rate","to":"price"}. The result lists where the old word still stands.';

const CALL = z.strictObject({
  path: z.string().describe("A file that declares the symbol"),
  symbol: z.string().describe("The start of its declaration through its name, or the name alone"),
  to: z.string().describe("The new name"),
  within: WITHIN.describe("The block that it is in; a list goes inwards"),
  line: z.int().min(1).optional().describe("Picks among equal matches"),
  dryRun: z.boolean().optional().describe("Only show the diff"),
  encoding: ENCODING,
});

function repair(sent: Fields): Fields {
  return withoutFillers(repairFields(sent, Object.keys(CALL.shape), { newname: "to" }));
}

export function renameSymbol(editor: Editor): Tool & Definition {
  const run = catchingRefusals(async (args, options) => {
    const { dryRun, ...rename } = inputOf(CALL, repair, args);
    const result = await editor.rename(rename, { ...options, dryRun, purpose: "run" });
    if (!result.ok) return refusalText(result.error);
    const mentions = describeMentions(result).join("\n");
    return {
      ok: true,
      text: `${clip(resultText(result).text, MAX_TEXT_LENGTH - mentions.length - 1)}\n${mentions}`,
    };
  });
  return { ...definitionOf("rename_symbol", DESCRIPTION, CALL), run };
}
