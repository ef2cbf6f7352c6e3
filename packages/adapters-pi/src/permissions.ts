// pi leaves permissions to extensions, which judge a call by its `path`. One call of ours may change
// more files than that, so each of the others is put to them as a call of its own.

import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { FileResult, Plan } from "@spanedit/editor";
import { type Location, withControlsShown } from "@spanedit/editor/internal";
import type { PiResult, PiToolContext } from "./pi-api.js";

/** The lines that a diff removes and adds, as an edit that an extension can show. */
function editOf({ diff }: FileResult): { oldText: string; newText: string } {
  const rows = diff.split("\n").slice(2);
  const linesWith = (sign: string): string =>
    rows.flatMap((row) => (row.startsWith(sign) ? row.slice(1) : [])).join("\n");
  return { oldText: linesWith("-"), newText: linesWith("+") };
}

function textOf({ content }: PiResult): string {
  return content.map(({ text }) => text).join("\n");
}

/** A refusal or a dry run quotes the file, which pi's own edit never does. So a read of it must pass too. */
export async function askToRead(
  context: PiToolContext,
  { asGiven, real }: Location,
): Promise<true | string> {
  const stats = await stat(real).catch(() => undefined);
  if (!stats?.isFile() || !context.tools.some(({ name }) => name === "read")) return true;
  const { isError, result } = await context.executeTool("read", { path: asGiven, limit: 1 });
  return !isError || textOf(result);
}

/** Gives the first objection. The extensions have judged `judgedPath` already. */
export async function askExtensions(
  context: PiToolContext,
  { files }: Plan,
  judgedPath: string,
): Promise<true | string> {
  for (const file of files) {
    for (const path of [file.from ?? [], file.path].flat()) {
      if (resolve(context.cwd, path) === resolve(context.cwd, judgedPath)) continue;
      const { isError, result } = await context.executeTool("edit", {
        path,
        edits: [editOf(file)],
      });
      if (isError) return textOf(result);
    }
  }
  return true;
}

/** A file outside the project is written only if a person says so. */
export async function askIfOutside(
  { hasUI, ui }: PiToolContext,
  { real, relative }: Location,
): Promise<true | string> {
  if (relative !== undefined) return true;
  if (!hasUI) return "It is outside the project, and nobody is here to allow that.";
  const question = `Change ${withControlsShown(real)}?`;
  return (await ui.confirm("Outside the project", question)) || "The user declined.";
}
