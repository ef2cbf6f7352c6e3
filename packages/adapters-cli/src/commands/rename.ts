import { describeMentions } from "@spanedit/editor/internal";
import { EDITOR_FLAGS, usageError } from "../arguments.js";
import type { Command, Outcome } from "../command.js";
import type { Session } from "../session.js";
import { outcomeOf } from "../show.js";

export const rename: Command = {
  usage: "rename FILE --symbol TEXT --to NAME --lsp COMMAND",
  summary: "Rename a symbol in all files under the root, as a language server understands it",
  operand: "required",
  flags: ["symbol", "to", "within", "line", "encoding", ...EDITOR_FLAGS, "dry-run", "json"],
  examples: [
    "spanedit rename rates.py --symbol 'def rate' --to price --root . --lsp 'pyright-langserver --stdio'",
  ],
  async run(session: Session, path: string): Promise<Outcome> {
    const { flags, out } = session;
    const required = (flag: "symbol" | "to" | "lsp"): string =>
      flags.get(flag) ?? usageError(`--${flag} is required.`);
    const request = {
      path,
      symbol: required("symbol"),
      to: required("to"),
      within: flags.get("within")?.split("\n"),
      line: flags.has("line") ? Number(flags.get("line")) : undefined,
      encoding: flags.get("encoding"),
    };
    required("lsp");
    // The server names the other files, so they are confined as a model's are.
    const editor = await session.editor("model");
    const result = await editor.rename(request, { ...session.call, dryRun: flags.has("dry-run") });
    const outcome = outcomeOf(out, result);
    if (!result.ok || "error" in outcome) return outcome;
    const show = (): void => {
      outcome.show();
      for (const line of describeMentions(result)) out.line(line);
    };
    return { result, show };
  },
};
