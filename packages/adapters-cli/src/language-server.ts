import { readFile } from "node:fs/promises";
import { messageOf } from "@spanedit/core/internal";
import { type Arguments, usageError } from "./arguments.js";
import type { ServerSetup } from "./host.js";

/** Splits at spaces outside quotes. No shell is involved, so nothing is expanded. */
function wordsOf(command: string): string[] {
  const words =
    command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? usageError("--lsp needs a command.");
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

async function settingsFrom(given: string): Promise<Record<string, unknown>> {
  try {
    const json = given.trimStart().startsWith("{")
      ? given
      : new TextDecoder().decode(await readFile(given));
    const settings: unknown = JSON.parse(json);
    if (settings?.constructor !== Object) throw new Error("It is no object.");
    return settings as Record<string, unknown>;
  } catch (thrown) {
    usageError(
      `--lsp-settings needs a JSON object, or a file that holds one. ${messageOf(thrown)}`,
    );
  }
}

/** Undefined without --lsp. */
export async function serverSetupFrom(flags: Arguments["flags"]): Promise<ServerSetup | undefined> {
  const command = flags.get("lsp");
  const extensions = flags.get("lsp-extensions");
  const settings = flags.get("lsp-settings");
  if (command === undefined) {
    if ((extensions ?? settings) !== undefined) {
      usageError("Name the language server too, with --lsp.");
    }
    return undefined;
  }
  return {
    command: wordsOf(command),
    extensions: extensions?.split(",").map((extension) => extension.trim()),
    settings: settings === undefined ? undefined : await settingsFrom(settings),
  };
}
