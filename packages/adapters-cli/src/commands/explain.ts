import type { Decision, StrategyReport } from "@spanedit/core";
import { explain as explainEdit } from "@spanedit/spans";
import { isPlainEdit } from "@spanedit/spans/internal";
import type { Command, Outcome } from "../command.js";
import { EDIT_FLAGS, editFrom } from "../inputs.js";
import type { Session } from "../session.js";
import { showRefusal, showWarnings } from "../show.js";
import type { Colour, Printer } from "../terminal.js";

const DECISION_COLOURS: Readonly<Record<Decision, Colour>> = {
  accepted: "green",
  ambiguous: "red",
  refused: "red",
  "no-match": "dim",
  "not-reached": "dim",
};

function findingsOf({ count, candidates, error }: StrategyReport): string {
  if (count === 0) return error?.code ?? "";
  const lines = candidates.map((candidate) => candidate.line).join(", ");
  const more = count > candidates.length ? ", …" : "";
  const places = count === 1 ? `line ${lines}` : `${count} places: lines ${lines}${more}`;
  return error ? `${places} (${error.code})` : places;
}

function showReports(printer: Printer, reports: readonly StrategyReport[]): void {
  const width = Math.max(...reports.map((report) => report.strategy.length)) + 2;
  for (const report of reports) {
    const findings = findingsOf(report);
    const decision = report.decision.replace("-", " ").padEnd(findings ? 13 : 0);
    printer.line(
      report.strategy.padEnd(width),
      [DECISION_COLOURS[report.decision], decision],
      findings,
    );
  }
}

export const explain: Command = {
  usage: "explain FILE --old TEXT",
  summary: "Show what each strategy finds and what the arbiter decides; writes nothing",
  operand: "required",
  flags: [...EDIT_FLAGS, "encoding", "root", "deny", "allow", "stack", "config", "json"],
  examples: ["spanedit explain app.py --old 'port = 80' --stack tolerant"],
  async run(session: Session, path: string): Promise<Outcome> {
    const { flags, out } = session;
    const edit = await editFrom(session);
    const editor = await session.editor("person");
    const file = await editor.read(path, { ...session.call, encoding: flags.get("encoding") });
    if (!file.ok) return file;
    const structure = isPlainEdit(edit) ? undefined : await session.host.structureFor(path);
    const result = explainEdit(file.text, edit, {
      stack: await session.stack(),
      path,
      structure,
      allow: session.allow,
    });
    if (!result.ok) return result;
    const show = (): void => {
      showWarnings(out, file.warnings);
      if (!result.anchors) showReports(out, result.strategies);
      for (const { field, strategies } of result.anchors ?? []) {
        out.line(["bold", field]);
        showReports(out, strategies);
      }
      if (result.taken) {
        out.line(`It takes lines ${result.taken.firstLine}-${result.taken.lastLine}.`);
      }
      if (result.refusal) {
        out.line();
        showRefusal(out, result.refusal);
      }
      showWarnings(out, result.warnings);
    };
    return { result, show, exitCode: result.refusal ? 1 : 0 };
  },
};
