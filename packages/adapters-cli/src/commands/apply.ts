import { termsOf } from "@spanedit/editor/internal";
import { EDITOR_FLAGS, usageError } from "../arguments.js";
import type { Command, Outcome } from "../command.js";
import { readInput } from "../inputs.js";
import type { Session } from "../session.js";
import { outcomeOf } from "../show.js";

export const apply: Command = {
  usage: "apply [FILE | -]",
  summary: "Apply JSON, SEARCH/REPLACE blocks, an apply_patch patch or a diff: all or nothing",
  operand: "optional",
  flags: ["path", "encoding", "undo", ...EDITOR_FLAGS, "dry-run", "json"],
  examples: [
    "spanedit apply reply.md --root project",
    "git diff | spanedit apply --root ../other-checkout",
    "spanedit apply changes.json --json > result.json",
    "jq .undo result.json | spanedit apply --undo",
  ],
  async run(session: Session, file: string): Promise<Outcome> {
    const { flags } = session;
    if (file === "" && process.stdin.isTTY) usageError("Name a file of changes, or pipe them in.");
    // Loaded on demand, because its schemas would slow the start of every other command.
    const { parseChanges } = await import("@spanedit/formats");
    const parsed = parseChanges(await readInput(session, file || "-"), { path: flags.get("path") });
    if (!parsed.ok) return parsed;
    // An undo puts back what was there, whatever that looks like.
    const isUndo = flags.has("undo");
    const changes = parsed.changes.map((change) => ({
      encoding: flags.get("encoding"),
      ...change,
      ...(isUndo && { fromModel: undefined }),
    }));
    const editor = await session.editor("model");
    const terms = { ...session.terms, ...termsOf(changes) };
    const result = await editor.apply(changes, {
      ...session.call,
      terms,
      dryRun: flags.has("dry-run"),
    });
    return outcomeOf(session.out, result);
  },
};
