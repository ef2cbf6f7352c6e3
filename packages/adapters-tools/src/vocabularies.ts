// A model can only follow advice about the fields that its tool has.

import { PATCH_VOCABULARY, type Vocabulary } from "@spanedit/core/internal";

const WITHOUT_ENCODING: Vocabulary = [
  [
    /(?:If it is text, n|N)ame its encoding with the encoding option, such as/g,
    "This tool cannot edit files in an encoding such as",
  ],
];

export const READ_FILE: Vocabulary = [["lines starts at", "offset is"]];

export const EDIT_FILE: Vocabulary = [
  ["To change one, add neighbouring", "To change one, set line to its number, or add neighbouring"],
];

export const ANTHROPIC: Vocabulary = [
  [" To change all, set replaceAll to true.", ""],
  ["oldText", "old_str"],
  ["newText", "new_str"],
  ["afterLine", "insert_line"],
  ["lines starts at", "view_range starts at"],
  ...WITHOUT_ENCODING,
];

export const OPENAI: Vocabulary = [...PATCH_VOCABULARY, ...WITHOUT_ENCODING];
