// For spanedit's own packages, which are released together. None of this is promised to others.

export type {
  ChangeKind,
  ChangeOf,
  Field,
  FieldType,
  KindDescription,
} from "./contract/change-kinds.js";
export { CHANGE_KINDS, EDIT_FIELDS, TARGET_FIELDS } from "./contract/change-kinds.js";
export { DESTINATION_FIELDS, EXCLUSIVE_FIELDS } from "./contract/check-span-edit.js";
export {
  destinationOf,
  firstAnchorOf,
  isInsertion,
  isPlainEdit,
  reachesBeyondOldText,
  withOmittedText,
} from "./contract/span-edit.js";
export type { Placed } from "./placing/place-edit.js";
export { placeAcross, placeEdit } from "./placing/place-edit.js";
export type { SpanSource } from "./placing/source.js";
export { isMarkdown } from "./structure/sections.js";
export type { Replaced } from "./warnings/warnings-for.js";
export { toWrite, warningsForText } from "./warnings/warnings-for.js";
