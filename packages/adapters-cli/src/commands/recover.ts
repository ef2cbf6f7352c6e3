import { makeRefusal } from "@spanedit/core/internal";
import type { Command, Outcome } from "../command.js";
import type { Recovery } from "../host.js";
import type { Session } from "../session.js";
import type { Printer } from "../terminal.js";

function showRecovery(printer: Printer, { takenBack, cleared, left }: Recovery): void {
  for (const { files, kept } of takenBack) {
    printer.line(["bold", "Took back an interrupted batch:"]);
    const keptByPath = new Map(kept.map((file) => [file.path, file]));
    for (const path of files) {
      const { original } = keptByPath.get(path) ?? {};
      const where =
        original === undefined ? "" : ` Its text from before the batch is in ${original}`;
      const remark = `: changed by someone else meanwhile, so it is left as it is.${where}`;
      printer.line(`  ${path}`, keptByPath.has(path) ? ["yellow", remark] : "");
    }
  }
  if (cleared.length > 0) {
    printer.line(
      `Removed ${cleared.length} scratch ${cleared.length === 1 ? "folder" : "folders"}.`,
    );
  }
  for (const { folder, reason } of left) printer.line(["red", `Left ${folder}`], `: ${reason}`);
  if (cleared.length + left.length === 0) printer.line("Nothing to recover.");
}

export const recover: Command = {
  usage: "recover",
  summary: "Take back the batches that a kill interrupted, and remove their scratch files",
  operand: "none",
  flags: ["root", "json"],
  examples: ["spanedit recover --root project"],
  async run(session: Session): Promise<Outcome> {
    const recovery = await session.host.recover(await session.root(), session.call.signal);
    const show = (): void => showRecovery(session.out, recovery);
    if (recovery.left.length === 0) return { result: { ok: true, ...recovery }, show };
    const error = makeRefusal("IO_ERROR", "Not all could be recovered. `left` says why.");
    return { result: { ok: false, error, ...recovery }, show, exitCode: 3 };
  },
};
