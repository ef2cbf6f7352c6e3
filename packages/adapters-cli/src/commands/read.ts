import { splitLines } from "@spanedit/core";
import { withoutEnding } from "@spanedit/core/internal";
import type { Command, Outcome } from "../command.js";
import { linesFrom } from "../inputs.js";
import type { Session } from "../session.js";
import { showWarnings } from "../show.js";

export const read: Command = {
  usage: "read FILE",
  summary: "Print FILE with line numbers, and its version",
  operand: "required",
  flags: ["lines", "encoding", "root", "deny", "json"],
  examples: ["spanedit read app.py", "spanedit read huge.log --lines 1000:1020"],
  async run(session: Session, path: string): Promise<Outcome> {
    const lines = linesFrom(session);
    const editor = await session.editor("person");
    const result = await editor.read(path, {
      ...session.call,
      lines,
      encoding: session.flags.get("encoding"),
    });
    if (!result.ok) return result;
    const show = (): void => {
      showWarnings(session.out, result.warnings);
      const { text, totalLines, version } = result;
      for (const [index, line] of splitLines(text).entries()) {
        const number = String((lines?.[0] ?? 1) + index).padStart(6);
        session.out.line(["dim", number], `\t${withoutEnding(line)}`);
      }
      const size = `${totalLines} ${totalLines === 1 ? "line" : "lines"}`;
      session.out.line(["dim", `${path}: ${size}, version ${version}`]);
    };
    return { result, show };
  },
};
