// What each agent needs in a project, and what the person must then do.

import { homedir } from "node:os";
import { JSON_SETTINGS } from "./json-settings.js";
import { type Setting, type SettingsFormat, valueAt } from "./settings.js";
import { TOML_SETTINGS } from "./toml-settings.js";

/** How a project's files name the spanedit that is running. */
export interface Installation {
  /** The project's folder. */
  readonly project: string;
  /** The command line's file, from the project's folder. */
  readonly bin: string;
  /** The same, from any folder of the project. */
  readonly command: readonly string[];
  specifierOf(entry: string): string;
}

export interface SettingsFile {
  readonly path: string;
  readonly format: SettingsFormat;
  /** `parsed` gives what one of the agent's settings files holds. */
  settings(installation: Installation, parsed: (path: string) => unknown): Setting[];
}

export interface Agent {
  readonly summary: string;
  /** The agent's own folder in a project. */
  readonly folder: string;
  readonly module?: { readonly path: string; code(installation: Installation): string };
  readonly settingsFiles: readonly SettingsFile[];
  readonly steps: readonly string[];
}

function repeated(flag: string, values: readonly string[]): string[] {
  return values.flatMap((value) => [flag, value]);
}

/** A model must not change the rules that govern it, so the agent's own settings are read-only.
 * Each file is named besides its folder, since only then is its target covered if it is a link. */
function serverOf(
  [command, ...start]: readonly string[],
  readOnly: readonly string[],
  deny: readonly string[] = [],
): object {
  const args = [...start, "mcp", ...repeated("--read-only", readOnly), ...repeated("--deny", deny)];
  return { command, args };
}

/** Claude Code applies a rule such as Read(./.env) to its own tools alone, so the server is given it too. */
function claudePatterns(settings: unknown, tools: readonly string[], project: string): string[] {
  const rules = [valueAt(settings, ["permissions", "deny"])].flat();
  return rules.flatMap((rule) => {
    const [, tool = "", spelled = ""] = /^(\w+)\((.+)\)$/.exec(String(rule)) ?? [];
    if (!tools.includes(tool)) return [];
    // As in .gitignore, braces are no wildcard there.
    const pattern = spelled.replaceAll("{", "\\{").replace(/^~\//, () => `/${homedir()}/`);
    if (pattern.startsWith("//**/")) return pattern.slice(2);
    if (pattern.startsWith(`/${project}/`)) return pattern.slice(project.length + 1);
    return /^(?:\/\/|\.\.\/)/.test(pattern) ? [] : pattern.replace(/^\.\//, "/");
  });
}

const CLAUDE_SETTINGS = ".claude/settings.json";
const GEMINI_SETTINGS = ".gemini/settings.json";
const CODEX_SETTINGS = ".codex/config.toml";

export const AGENTS: ReadonlyMap<string, Agent> = new Map(
  Object.entries<Agent>({
    pi: {
      summary: "pi: an extension that replaces edit and write",
      folder: ".pi",
      module: {
        path: ".pi/extensions/spanedit.js",
        code: ({ specifierOf }) =>
          `import { createPiExtension } from ${JSON.stringify(specifierOf("pi"))};\n\nexport default createPiExtension({});\n`,
      },
      settingsFiles: [],
      steps: [
        "Start pi in this folder, and trust the project when it asks. `pi --print` never asks, and needs --approve until then.",
      ],
    },
    opencode: {
      summary: "opencode: a plugin that replaces edit, write and apply_patch",
      folder: ".opencode",
      module: {
        path: ".opencode/plugins/spanedit.js",
        code: ({ specifierOf }) =>
          `import { createOpencodePlugin } from ${JSON.stringify(specifierOf("opencode"))};\n\nexport const SpaneditPlugin = createOpencodePlugin({});\n`,
      },
      settingsFiles: [],
      steps: ["Start opencode in this folder, or restart it."],
    },
    gemini: {
      summary: "Gemini CLI: the MCP server, with its own replace tool turned off",
      folder: ".gemini",
      settingsFiles: [
        {
          path: GEMINI_SETTINGS,
          format: JSON_SETTINGS,
          settings: ({ bin }) => [
            // Its write_file stays: plan mode needs it, and ours of that name would go with it.
            { keys: ["tools", "exclude"], item: "replace" },
            {
              keys: ["mcpServers", "spanedit"],
              value: serverOf(["node", bin], ["/.gemini/", `/${GEMINI_SETTINGS}`]),
            },
          ],
        },
      ],
      steps: [
        "Start gemini in this folder, and trust the folder when it asks. /mcp should then list spanedit.",
      ],
    },
    claude: {
      summary: "Claude Code: the MCP server, with its own Edit tool turned off",
      folder: ".claude",
      settingsFiles: [
        {
          path: ".mcp.json",
          format: JSON_SETTINGS,
          settings({ bin, project }, parsed) {
            const settings = parsed(CLAUDE_SETTINGS);
            const readOnly = [
              "/.claude/",
              "/.mcp.json",
              `/${CLAUDE_SETTINGS}`,
              "/.claude/settings.local.json",
              ...claudePatterns(settings, ["Edit", "Write"], project),
            ];
            const value = serverOf(
              ["node", bin],
              readOnly,
              claudePatterns(settings, ["Read"], project),
            );
            return [{ keys: ["mcpServers", "spanedit"], value }];
          },
        },
        {
          path: CLAUDE_SETTINGS,
          format: JSON_SETTINGS,
          settings: () => [{ keys: ["permissions", "deny"], item: "Edit" }],
        },
      ],
      steps: [
        "Start claude in this folder, and approve the spanedit server when it asks. /mcp should then list it.",
        `The server stays inside the project, and has the Read and Edit rules for it that ${CLAUDE_SETTINGS} denies now. Add any others to its arguments, with --deny and --read-only.`,
      ],
    },
    codex: {
      summary: "Codex: the MCP server, beside its own apply_patch",
      folder: ".codex",
      settingsFiles: [
        {
          path: CODEX_SETTINGS,
          format: TOML_SETTINGS,
          // Codex finds these settings from a folder further down too, and starts the server there.
          settings({ command }) {
            // Codex waits only a second for a server that is not required, and then starts without its tools.
            const value = {
              ...serverOf(command, [".codex/", `/${CODEX_SETTINGS}`]),
              required: true,
            };
            return [{ keys: ["mcp_servers", "spanedit"], value }];
          },
        },
      ],
      steps: [
        "Start codex in this folder, and trust the project when it asks. /mcp should then list spanedit.",
        "Codex keeps its own apply_patch. To have it prefer spanedit, say so in AGENTS.md.",
      ],
    },
  }),
);
