import type { Editor } from "@spanedit/editor";
import { type Fields, repairFields, withoutFillers } from "@spanedit/formats/internal";
import * as z from "zod";
import { catchingRefusals, inputOf } from "./run.js";
import { READ_FILE } from "./terms.js";
import { type Definition, definitionOf, ENCODING, type Tool, WITHIN } from "./tool.js";
import { view } from "./view.js";

const DESCRIPTION =
  "Read a text file, or list a folder. Each line is shown after its number and a tab, which are " +
  "not part of the file. For a long file, ask for its outline, and then read one block.";

const CALL = z.strictObject({
  path: z.string(),
  outline: z
    .boolean()
    .optional()
    .describe("Only list the declarations or headings. Each names its block, here and in an edit"),
  within: WITHIN.describe("Only the block that this opens; a list goes inwards"),
  offset: z.int().optional().describe("The first line to read, from 1. -20 reads the last 20"),
  limit: z.int().min(1).optional().describe("How many lines to read"),
  column: z.int().min(1).optional().describe("Read the rest of a long line from this character"),
  encoding: ENCODING,
});

function repair(sent: Fields): Fields {
  return withoutFillers(repairFields(sent, Object.keys(CALL.shape)));
}

export function readFile(editor: Editor): Tool & Definition {
  const run = catchingRefusals((args, options) => {
    const { offset = 1, limit = Infinity, ...others } = inputOf(CALL, repair, args);
    const continuation = (line: number, column?: number): string =>
      column === undefined ? `offset ${line}` : `offset ${line} and column ${column}`;
    return view(
      editor,
      { ...others, from: offset, count: limit, continuation, terms: READ_FILE },
      options,
    );
  });
  return { ...definitionOf("read_file", DESCRIPTION, CALL), run };
}
