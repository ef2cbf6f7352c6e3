import type { ErrorCode } from "@spanedit/core";
import { failure, rewordRefusal, type Vocabulary } from "@spanedit/core/internal";
import { toRefusal } from "@spanedit/editor/internal";
import { type Arguments, readArguments, usageError } from "./arguments.js";
import type { Command, Outcome } from "./command.js";
import { apply } from "./commands/apply.js";
import { edit } from "./commands/edit.js";
import { explain } from "./commands/explain.js";
import { mcp } from "./commands/mcp.js";
import { read } from "./commands/read.js";
import { recover } from "./commands/recover.js";
import { commandHelp, generalHelp } from "./help.js";
import type { Host } from "./host.js";
import { Session } from "./session.js";
import { showRefusal } from "./show.js";
import { Printer } from "./terminal.js";

const COMMANDS = new Map<string, Command>(
  Object.entries({ edit, apply, read, explain, recover, mcp }),
);

const VOCABULARY: Vocabulary = [["the encoding option", "--encoding"]];
const EDIT_VOCABULARY: Vocabulary = [
  ["set replaceAll to true", "add --all"],
  ["  oldText: ", "  --old:   "],
  ["set block to true", "add --block"],
  ["set block to false", "leave out --block"],
  [", or a list that names an outer block first", ""],
  [
    /(?<=^|[Ll]eave |set |as |in |that |unique |with |use )(through|until|within|line(?= to its| must))\b/g,
    "--$1",
  ],
  [/(?<=^|with |In place of |in place of )block\b/g, "--block"],
  ["insertBefore", "--insert-before"],
  ["insertAfter", "--insert-after"],
  ["wholeWord", "--whole-word"],
  ["replaceAll", "--all"],
  ["oldText", "--old"],
  ["newText", "--new"],
];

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
  const session = new Session(host, parsed.flags);
  const [first = "", second = ""] = parsed.positionals;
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
    .catch((thrown: unknown): Outcome => failure(toRefusal(thrown)))
    .finally(() => session.close());
  if (parsed.flags.has("json")) {
    session.out.line(JSON.stringify("error" in outcome ? outcome : outcome.result));
  } else if ("error" in outcome) {
    const vocabulary = first === "edit" ? [...EDIT_VOCABULARY, ...VOCABULARY] : VOCABULARY;
    showRefusal(new Printer(process.stderr), rewordRefusal(outcome.error, vocabulary));
  } else {
    outcome.show();
  }
  return "error" in outcome ? exitCodeFor(outcome.error.code) : (outcome.exitCode ?? 0);
}

function exitCodeFor(code: ErrorCode): number {
  if (code === "IO_ERROR" || code === "INTERNAL_ERROR") return 3;
  return code === "INVALID_INPUT" || code === "PARSE_ERROR" ? 2 : 1;
}
