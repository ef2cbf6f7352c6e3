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
  flags: ["outline", "within", "lines", "last", "encoding", "root", "deny", "json"],
  examples: [
    "spanedit read app.py",
    "spanedit read app.py --outline",
    "spanedit read app.py --within 'class Store' --within 'def save'",
    "spanedit read huge.log --lines 1000:1020",
    "spanedit read huge.log --last 20",
  ],
  async run(session: Session, path: string): Promise<Outcome> {
    const { flags } = session;
    const editor = await session.editor("person");
    const result = await editor.read(path, {
      ...session.call,
      lines: linesFrom(session),
      lastLines: flags.has("last") ? Number(flags.get("last")) : undefined,
      within: flags.get("within")?.split("\n"),
      outline: flags.has("outline"),
      encoding: flags.get("encoding"),
    });
    if (!result.ok) return result;
    const show = (): void => {
      showWarnings(session.out, result.warnings);
      const { text, firstLine, outline, totalLines, version } = result;
      const rows =
        outline?.entries ??
        splitLines(text).map((row, index) => ({
          line: firstLine + index,
          anchor: withoutEnding(row),
        }));
      for (const { line, anchor } of rows)
        session.out.line(["dim", String(line).padStart(6)], `\t${anchor}`);
      if (outline?.omitted)
        session.out.line([
          "dim",
          `${outline.omitted} shorter blocks are left out. Add --within or --lines for more.`,
        ]);
      const size = `${totalLines} ${totalLines === 1 ? "line" : "lines"}`;
      session.out.line(["dim", `${path}: ${size}, version ${version}`]);
    };
    return { result, show };
  },
};
