import type { Editor } from "@spanedit/editor";
import type { SpanEdit } from "@spanedit/spans";
import { type CallReader, Retries, withOfferTaken } from "../retries.js";
import { EDIT_FILE } from "../terms.js";
import { type Definition, definitionOf, RETRY_FIELDS } from "../tool.js";
import { type Writing, writingMethods } from "../writing.js";
import { changesOf, repairCall, validateCall } from "./arguments.js";
import { arrivingEdits } from "./arrival.js";
import { CALL, DESCRIPTION } from "./definition.js";
import { withFixes } from "./fixes.js";

const READER: CallReader = {
  name: "edit_file",
  schema: CALL,
  repair: repairCall,
  requestOf({ fields, pickedIndex }) {
    const call = validateCall(fields);
    return { changes: changesOf(call, pickedIndex), terms: EDIT_FILE, dryRun: call.dryRun };
  },
  fixFor: ({ index = 0 }) => `"edits":[{"edit":${index + 1}, changed fields}]`,
  withFix: withFixes,
  withOffer(fields, offer) {
    const edits = validateCall(fields).edits as SpanEdit[];
    return {
      ...fields,
      edits: edits.map((edit, index) =>
        index === offer.index ? withOfferTaken(edit, offer) : edit,
      ),
    };
  },
};

export function editFile(editor: Editor): Definition & Writing {
  return {
    ...definitionOf(READER.name, DESCRIPTION, CALL.partial().extend(RETRY_FIELDS)),
    ...writingMethods(editor, new Retries(editor, READER), arrivingEdits),
  };
}
