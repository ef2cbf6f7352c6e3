import { fold, type Strategy } from "@spanedit/core";

/**
 * Canonically equivalent text is the same: é as one code point, or as e and a combining accent.
 * An accent is never dropped, and compatibility forms such as ² stay distinct.
 */
export const unicode: Strategy = fold({
  name: "unicode",
  // Whatever composition can change: a base with its marks, Hangul jamo, and lone twins such as Å.
  pattern:
    /[^\p{M}\s]\p{M}+|[\uac00-\ud7a3]?[\u1100-\u11ff]+|[\u1f71-\u1f7d\u2126\u212b\uf900-\ufaff]/u,
  to: (cluster: string): string => cluster.normalize("NFC"),
  loose: /\p{ASCII}?\P{ASCII}+/u,
});
