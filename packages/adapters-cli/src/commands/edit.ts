import { EDITOR_FLAGS } from "../arguments.js";
import type { Command, Outcome } from "../command.js";
import { EDIT_FLAGS, editFrom, refuseAsMissing } from "../inputs.js";
import type { Session } from "../session.js";
import { outcomeOf } from "../show.js";

export const edit: Command = {
  usage: "edit FILE --old TEXT --new TEXT",
  summary: "Replace the one place in FILE where the old text stands",
  operand: "required",
  flags: [...EDIT_FLAGS, "if-version", "encoding", ...EDITOR_FLAGS, "dry-run", "json"],
  examples: [
    "spanedit edit app.py --old 'port = 80' --new 'port = 8080'",
    "spanedit edit app.py --old-file before.txt --new-file after.txt --dry-run",
    "spanedit edit app.py --old 'log(' --new 'logger.info(' --all --json",
    "spanedit edit app.py --old 'class Legacy' --block --new ''",
  ],
  async run(session: Session, path: string): Promise<Outcome> {
    const { flags } = session;
    const { newText, ...sought } = await editFrom(session);
    const change = {
      path,
      ...sought,
      newText: newText ?? refuseAsMissing("new"),
      ifVersion: flags.get("if-version"),
      encoding: flags.get("encoding"),
    };
    const editor = await session.editor("person");
    const result = await editor.edit(change, { ...session.call, dryRun: flags.has("dry-run") });
    return outcomeOf(session.out, result);
  },
};
