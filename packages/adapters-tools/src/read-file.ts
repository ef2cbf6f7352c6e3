import type { Editor } from "@spanedit/editor";
import { type Fields, repairFields, withoutFillers } from "@spanedit/formats/internal";
import * as z from "zod";
import { catchingRefusals, inputOf } from "./run.js";
import { READ_FILE } from "./terms.js";
import { type Definition, definitionOf, ENCODING, type Tool } from "./tool.js";
import { view } from "./view.js";

const DESCRIPTION =
  "Read a text file, or list a folder. Each line is shown after its number and a tab, which are " +
  "not part of the file.";

const CALL = z.strictObject({
  path: z.string(),
  offset: z.int().min(1).optional().describe("The first line to read, from 1"),
  limit: z.int().min(1).optional().describe("How many lines to read"),
  encoding: ENCODING,
});

function repair(sent: Fields): Fields {
  return withoutFillers(repairFields(sent, ["path", "offset", "limit", "encoding"]));
}

export function readFile(editor: Editor): Tool & Definition {
  const run = catchingRefusals((args, options) => {
    const { path, offset = 1, limit = Infinity, encoding } = inputOf(CALL, repair, args);
    const continuation = (line: number): string => `offset ${line}`;
    const lines = { from: offset, to: offset + limit - 1 };
    return view(editor, { path, ...lines, encoding, continuation, terms: READ_FILE }, options);
  });
  return { ...definitionOf("read_file", DESCRIPTION, CALL), run };
}
