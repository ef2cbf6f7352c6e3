export type { OutlineEntry, TextOutline } from "./anchors/outline.js";
export type { AppliedEdit, ApplyEditResult, ApplyEditsResult } from "./apply-edit.js";
export { applyEdit, applyEdits } from "./apply-edit.js";
export type {
  Change,
  ContextHunk,
  CreateChange,
  DeleteChange,
  EditChange,
  HunkHint,
  InsertChange,
  MoveChange,
  PlaceHint,
  SpanChange,
  SpliceChange,
} from "./contract/change.js";
export type { Allowed, Warning, WarningCode } from "./contract/remark.js";
export type {
  Destination,
  SpanEdit,
  SpanFields,
  TakenLines,
  Wrapper,
} from "./contract/span-edit.js";
export type { Block, HeadPart, Outline, Structure } from "./contract/structure.js";
export type { AnchorReport, EditToExplain, Explanation } from "./explain.js";
export { explain } from "./explain.js";
export type { OfferResult } from "./offers/take-offer.js";
export { takeOffer } from "./offers/take-offer.js";
