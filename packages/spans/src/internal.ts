// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Source } from "./anchors/anchors.js";
export type { Place } from "./anchors/lookups.js";
export { linesWithin, nameOfSymbol, placesOf } from "./anchors/lookups.js";
export type { TextOutline } from "./anchors/outline.js";
export { outlineOf } from "./anchors/outline.js";
export type {
  ChangeKind,
  ChangeOf,
  Field,
  FieldType,
  KindDescription,
} from "./contract/change-kinds.js";
export { CHANGE_KINDS, EDIT_FIELDS, TARGET_FIELDS } from "./contract/change-kinds.js";
export {
  checkLine,
  checkWithin,
  DESTINATION_FIELDS,
  EXCLUSIVE_FIELDS,
} from "./contract/check-span-edit.js";
export type { Doubt, Remark } from "./contract/remark.js";
export { checkAllowed } from "./contract/remark.js";
export {
  destinationOf,
  firstAnchorOf,
  isInsertion,
  isPlainEdit,
  reachesBeyondOldText,
  reusesLines,
  takesWholeFile,
  withOmittedText,
} from "./contract/span-edit.js";
export { checkStructure, embedded, topOf } from "./contract/structure.js";
export { Faults } from "./doubts/faults.js";
export { doubtsAboutText, toWrite } from "./doubts/inspection.js";
export type { PlacingContext } from "./hunks/by-text.js";
export { placeByText } from "./hunks/by-text.js";
export type { LastLines } from "./hunks/hint-scopes.js";
export type { Hunk, PlacedHunk } from "./hunks/hunk.js";
export { changedPartOf, splicesOf } from "./hunks/splices.js";
export { BreakGuard } from "./placing/breaks.js";
export type { Placed } from "./placing/place-edit.js";
export { placeAcross, placeEdit } from "./placing/place-edit.js";
export { Fallback } from "./structure/fallback.js";
export { isDocumentation } from "./structure/layout.js";
