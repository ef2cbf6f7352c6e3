import type { Editor } from "@spanedit/editor";
import { type Fields, repairFields } from "@spanedit/formats/internal";
import * as z from "zod";
import { isAboutTheFile } from "./preview/file-refusals.js";
import { textSoFar } from "./preview/partial-text.js";
import type { PartialRequest } from "./preview/preview.js";
import type { StreamedJson } from "./preview/streamed-json.js";
import { type ToolRequest, writeRequest } from "./request.js";
import { inputOf } from "./run.js";
import { type Definition, definitionOf, ENCODING } from "./tool.js";
import { type Writing, writingMethods } from "./writing.js";

const DESCRIPTION =
  "Create a file, with any missing folders. To overwrite one, read it first; to change part of " +
  "it, use edit_file.";

const CALL = z.strictObject({ path: z.string(), content: z.string(), encoding: ENCODING });

function repair(sent: Fields): Fields {
  const aliases = { text: "content", filetext: "content", contents: "content" };
  return repairFields(sent, ["path", "content", "encoding"], aliases);
}

function requestFor(args: unknown): ToolRequest {
  const { path, content, encoding } = inputOf(CALL, repair, args);
  return writeRequest({ path, text: content, encoding });
}

function soFar(json: StreamedJson): PartialRequest[] {
  const content = textSoFar(repair(json.fields).content);
  const request = requestFor({ ...repair(json.wholeFieldsOf(json.fields, [])), content });
  return [{ ...request, isSure: isAboutTheFile }];
}

export function writeFile(editor: Editor): Definition & Writing {
  return {
    ...definitionOf("write_file", DESCRIPTION, CALL),
    ...writingMethods(editor, requestFor, () => ({ soFar })),
  };
}
