import type { ErrorCode } from "@spanedit/core";
import { failure } from "@spanedit/core/internal";
import { toRefusal } from "@spanedit/editor/internal";
import { type Arguments, readArguments, usageError } from "./arguments.js";
import type { Command, Outcome } from "./command.js";
import { apply } from "./commands/apply.js";
import { edit } from "./commands/edit.js";
import { explain } from "./commands/explain.js";
import { mcp } from "./commands/mcp.js";
import { read } from "./commands/read.js";
import { recover } from "./commands/recover.js";
import { rename } from "./commands/rename.js";
import { setup } from "./commands/setup.js";
import { commandHelp, generalHelp } from "./help.js";
import type { Host } from "./host.js";
import { Session } from "./session.js";
import { showRefusal } from "./show.js";
import { Printer } from "./terminal.js";
import { EDIT_TERMS, TERMS } from "./terms.js";

const COMMANDS = new Map<string, Command>(
  Object.entries({ setup, edit, apply, read, rename, explain, recover, mcp }),
);

async function dispatch(
  session: Session,
  { positionals, flags, problem }: Arguments,
): Promise<Outcome> {
  const [name = "", operand, surplus] = positionals;
  const command =
    COMMANDS.get(name) ??
    usageError(
      `${name ? `There is no command "${name}"` : "Name a command"}. See spanedit --help.`,
    );
  const misuse = (mistake: string): never => usageError(`${mistake} See spanedit ${name} --help.`);
  if (problem) misuse(problem);
  const foreign = [...flags.keys()].find((flag) => !command.flags.includes(flag));
  if (foreign) misuse(`${name} has no option --${foreign}.`);
  if (command.operand === "required" && operand === undefined) misuse("Name the file.");
  const unexpected = command.operand === "none" ? operand : surplus;
  if (unexpected !== undefined) {
    misuse(`"${unexpected}" is one argument too many. Are quotes missing?`);
  }
  return command.run(session, operand ?? "");
}

/** Runs one command line, and returns its exit code. */
export async function runCli(args: readonly string[], host: Host): Promise<number> {
  const parsed = readArguments(args);
  const [first = "", second = ""] = parsed.positionals;
  const terms = first === "edit" ? EDIT_TERMS : TERMS;
  // A program that reads JSON knows the fields by their own names.
  const session = new Session(host, parsed.flags, parsed.flags.has("json") ? {} : terms);
  if (parsed.wantsVersion) {
    session.out.line(host.version);
    return 0;
  }
  if (parsed.wantsHelp || first === "help" || args.length === 0) {
    const command = COMMANDS.get(first === "help" ? second : first);
    session.out.line(command ? commandHelp(command) : generalHelp([...COMMANDS.values()]));
    return args.length === 0 ? 2 : 0;
  }

  const outcome = await dispatch(session, parsed)
    .catch((thrown: unknown): Outcome => failure(toRefusal(thrown), session.terms))
    .finally(() => session.close());
  if (parsed.flags.has("json")) {
    session.out.line(JSON.stringify("error" in outcome ? outcome : outcome.result));
  } else if ("error" in outcome) {
    showRefusal(new Printer(process.stderr), outcome.error);
  } else {
    outcome.show();
  }
  return "error" in outcome ? exitCodeFor(outcome.error.code) : (outcome.exitCode ?? 0);
}

function exitCodeFor(code: ErrorCode): number {
  if (code === "IO_ERROR" || code === "INTERNAL_ERROR") return 3;
  return code === "INVALID_INPUT" || code === "PARSE_ERROR" ? 2 : 1;
}
