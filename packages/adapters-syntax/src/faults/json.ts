import { parse } from "@humanwhocodes/momoa";
import { allowsJsonComments } from "@spanedit/editor/internal";
import { type Dialects, type Fault, withoutPosition } from "./fault.js";

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** JSON.parse is far quicker, but does not say where the fault is on every engine. */
function faultIn(text: string, mode: "json" | "jsonc"): Fault | undefined {
  if (parses(text)) return undefined;
  try {
    parse(text, { mode, allowTrailingCommas: mode === "jsonc" });
  } catch (thrown) {
    if (!(thrown instanceof Error && "offset" in thrown)) throw thrown;
    return { offset: Number(thrown.offset), reason: withoutPosition(thrown.message) };
  }
  return mode === "json" ? { offset: 0, end: text.length } : undefined;
}

export const dialects: Dialects = (path) => {
  const withComments = (text: string): Fault | undefined => faultIn(text, "jsonc");
  return allowsJsonComments(path)
    ? [withComments]
    : [(text) => faultIn(text, "json"), withComments];
};
