import type { CheckedFile, Finding } from "@spanedit/editor";
import { dialectsOf } from "./faults/ecmascript.js";
import type { Parse } from "./faults/fault.js";
import { checkSyntax } from "./faults/new-fault.js";
import { languageOf } from "./languages.js";
import { inTime } from "./time-limit.js";

/**
 * The syntax check for JavaScript and TypeScript alone, and undefined for any other file. The command
 * line can bundle this much, and loading the whole package would take longer than its edit.
 */
export function checkWithBabel(
  file: CheckedFile,
  loadBabel: () => unknown,
): Promise<Finding[]> | undefined {
  const { path, from = path } = file;
  if ([path, from].some((one) => languageOf(one)?.judge !== "ecmascript")) return undefined;
  async function dialects(one: string): Promise<Parse[]> {
    const babel = loadBabel() as typeof import("@babel/parser");
    const parsers = dialectsOf(babel, languageOf(one)?.grammar)(one);
    return parsers.map((parse) => (text) => inTime(() => parse(text)));
  }
  return checkSyntax(file, dialects, false);
}
