import type { Editor } from "@spanedit/editor";
import { type Fields, repairFields, validated } from "@spanedit/formats/internal";
import * as z from "zod";
import { isAboutTheFile } from "./preview/file-refusals.js";
import { textSoFar } from "./preview/partial-text.js";
import type { PartialRequest } from "./preview/preview.js";
import type { StreamedJson } from "./preview/streamed-json.js";
import { type ToolRequest, writeRequest } from "./request.js";
import { Retries, type ToolCall } from "./retries.js";
import { type Definition, definitionOf, ENCODING, RETRY_FIELDS } from "./tool.js";
import { type Writing, writingMethods } from "./writing.js";

const DESCRIPTION =
  "Create a file, with any missing folders. To overwrite one, read it first; to change part of " +
  "it, use edit_file. Send path and content, or a refusal's retry id.";

const CALL = z.strictObject({ path: z.string(), content: z.string(), encoding: ENCODING });

export function repair(sent: Fields): Fields {
  const aliases = { text: "content", filetext: "content", contents: "content" };
  return repairFields(sent, ["path", "content", "encoding", "retry", "confirm"], aliases);
}

function requestOf({ fields }: ToolCall): ToolRequest {
  const { path, content, encoding } = validated(CALL, fields, "arguments");
  return writeRequest({ path, text: content, encoding });
}

export function writeFile(editor: Editor): Definition & Writing {
  const retries = new Retries(editor, { name: "write_file", schema: CALL, repair, requestOf });

  function soFar(json: StreamedJson): PartialRequest[] {
    const content = textSoFar(repair(json.fields).content);
    const request = retries.peek({ ...repair(json.wholeFieldsOf(json.fields, [])), content });
    return [{ ...request, isSure: isAboutTheFile }];
  }
  return {
    ...definitionOf("write_file", DESCRIPTION, CALL.partial().extend(RETRY_FIELDS)),
    ...writingMethods(editor, retries, () => ({ soFar })),
  };
}
