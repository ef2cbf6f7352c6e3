import { parse } from "@humanwhocodes/momoa";
import { countLineBreaks } from "@spanedit/core";
import { messageOf, RefusalError } from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";
import { TARGET_FIELDS, withOmittedText } from "@spanedit/spans/internal";
import {
  type Fields,
  isFields,
  repairEdit,
  repairEdits,
  unstringified,
  withoutFillers,
} from "./arguments.js";
import { CHANGE, CHANGE_FIELDS, FILE_EDITS } from "./change-schemas.js";
import { type ParseResult, parseError, runParser } from "./parse-result.js";
import { validated } from "./validate.js";

/** A Change has "" for each text that another field stands in for. */
function withImpliedTexts(fields: Fields): Fields {
  const withPath = fields.paths === undefined ? fields : { path: "", ...fields };
  return (fields.kind ?? "edit") === "edit" ? { ...withOmittedText(withPath) } : fields;
}

function changesIn(item: unknown): Change[] {
  if (!isFields(item)) return [validated(CHANGE, item, "change")];
  if (item.edits === undefined || item.edits === null) {
    return [
      validated(
        CHANGE,
        withImpliedTexts(withoutFillers(repairEdit(item, CHANGE_FIELDS))),
        "change",
      ),
    ];
  }
  const repaired = withoutFillers(repairEdits(item, [...Object.keys(TARGET_FIELDS), "paths"]));
  if (Array.isArray(repaired.edits)) {
    const edits: unknown[] = repaired.edits;
    repaired.edits = edits.map((edit) => (isFields(edit) ? withOmittedText(edit) : edit));
    const namesOwnFiles = edits.every((edit) => isFields(edit) && edit.path !== undefined);
    if (namesOwnFiles || repaired.paths !== undefined) repaired.path ??= "";
  }
  const { edits, ...file } = validated(FILE_EDITS, repaired, "change");
  return edits.map((edit) => {
    if (edit.path === undefined || edit.path === file.path) return { ...file, ...edit };
    return { ...(file.encoding && { encoding: file.encoding }), ...edit, path: edit.path };
  });
}

/** A model can write a change in the form of an undo, and must not get an undo's exemptions by it. */
function marked(change: Change): Change {
  const isExact =
    "verbatim" in change || (change.ifVersion !== undefined && (change.kind ?? "edit") !== "edit");
  return isExact ? { ...change, fromModel: true } : change;
}

/** Each engine words the error of JSON.parse in its own way, so another parser is asked where it is. */
function lineOfFault(text: string): number {
  let offset = text.trimEnd().length;
  try {
    parse(text);
  } catch (thrown) {
    offset = Math.min(offset, Object(thrown).offset ?? offset);
  }
  return countLineBreaks(text.slice(0, offset));
}

export function readJson(text: string): Change[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    parseError(lineOfFault(text), `This is not valid JSON (${messageOf(thrown)}).`);
  }
  const isWrapped = isFields(value) && Object.keys(value).join() === "changes";
  const listed = isFields(value) && isWrapped ? unstringified(value.changes) : value;
  return (Array.isArray(listed) ? listed : [listed]).flatMap((item, index) => {
    try {
      return changesIn(item).map(marked);
    } catch (thrown) {
      throw thrown instanceof RefusalError
        ? new RefusalError({ ...thrown.refusal, index })
        : thrown;
    }
  });
}

/** A change, an array of them, `{ changes }`, or `{ path, edits }`. */
export function parseJsonChanges(input: string): ParseResult {
  return runParser(input, readJson);
}
