// A model can only follow advice about the fields that its tool has.

import type { Terms } from "@spanedit/core/internal";
import { PATCH_TERMS } from "@spanedit/editor/internal";

const WITHOUT_ENCODING: Terms = {
  nameEncoding: "This tool cannot edit files in an encoding such as",
};

export const READ_FILE: Terms = { linesStartAt: "offset is" };

export const EDIT_FILE: Terms = {
  to: "renameTo",
  makeUnique: "set line to its number, or add neighbouring lines to oldText and newText",
};

export const ANTHROPIC: Terms = {
  oldText: "old_str",
  newText: "new_str",
  bothTexts: "old_str and new_str",
  oldTextLabel: "old_str:",
  afterLine: "insert_line",
  makeUnique: "add neighbouring lines to old_str and new_str",
  changeAll: "",
  useOffer: "send this as old_str, and base new_str on it",
  uniqueOldText: "A unique old_str",
  linesStartAt: "view_range starts at",
  ...WITHOUT_ENCODING,
};

export const OPENAI: Terms = { ...PATCH_TERMS, ...WITHOUT_ENCODING };
