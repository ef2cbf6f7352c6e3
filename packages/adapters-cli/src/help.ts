import { FLAGS } from "./arguments.js";
import type { Command } from "./command.js";

const EXIT_CODES = "Exit codes: 0 done, 1 refused, 2 bad usage or input, 3 I/O failure.";

function section(title: string, lines: readonly string[]): string {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)].join("\n");
}

export function commandHelp({ usage, summary, flags, examples }: Command): string {
  const options = flags.map((flag) => `--${flag} ${FLAGS[flag][0]}`.padEnd(23) + FLAGS[flag][1]);
  const parts = [section("Options", options), section("Examples", examples), EXIT_CODES];
  return [`Usage: spanedit ${usage} [options]`, `${summary}.`, ...parts].join("\n\n");
}

export function generalHelp(commands: readonly Command[]): string {
  return [
    "spanedit applies every edit whose meaning is beyond doubt, and explains the rest.",
    section(
      "Commands",
      commands.flatMap(({ usage, summary }) => [usage, `    ${summary}`]),
    ),
    section(
      "Examples",
      commands.flatMap((command) => command.examples.slice(0, 1)),
    ),
    `"spanedit COMMAND --help" lists a command's options; "spanedit --version" prints the version.`,
    EXIT_CODES,
  ].join("\n\n");
}
