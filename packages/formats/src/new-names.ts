import { clip } from "@spanedit/core/internal";
import { parseError } from "./parse-result.js";

const SHELL_COMMAND =
  /^(?:[$>]|sudo|cd|cat|touch|mkdir|cp|mv|rm|vim?|nano|git|(?:ba)?sh|python3?|pip3?|pytest|node|np[mx]|go|cargo) /;

/** Refuses a name for a new file that has a remark or a command in it. `index` is its line's. */
export function checkNewName(path: string, index: number): void {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const hasRemark = /\s/.test(name) && !/\.\w{1,10}$/.test(name);
  if (!hasRemark && !SHELL_COMMAND.test(path) && !/[`*]|: | (?:->|&&|[|>#]) /.test(path)) return;
  parseError(index, `"${clip(path, 200)}" reads as more than a path. Name the new file alone.`);
}
