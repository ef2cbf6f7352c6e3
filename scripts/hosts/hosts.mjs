// How to start each agent against a model on loopback, with telemetry and updates off.
// `home` gives the person's own settings, and each of `modes` the arguments and project files for one
// kind of permission. `reads` is the agent's own way to read a file.

const PROMPT = "Go on.";
const asJson = (value) => JSON.stringify(value, null, 2);

const PI_GATE = `export default (pi) =>
  pi.on("tool_call", ({ toolName, input }) => {
    if (input.path.includes(toolName === "read" ? "secret" : "locked")) return { block: true, reason: "Locked." };
  });`;

const pi = {
  package: "@earendil-works/pi-coding-agent@1.10.0",
  tools: { edit: "edit", write: "write" },
  reads: (path) => ["read", { path }],
  args: ["--offline", "--approve", "--model", "scripted/scripted", "--print", PROMPT],
  env: () => ({ PI_TELEMETRY: "0", PI_SKIP_VERSION_CHECK: "1" }),
  home: (url) => ({
    ".pi/agent/models.json": asJson({
      providers: {
        scripted: {
          baseUrl: `${url}/v1`,
          api: "openai-completions",
          apiKey: "none",
          models: [{ id: "scripted" }],
        },
      },
    }),
  }),
  modes: {
    allowed: {},
    outside: {},
    readOnly: { args: ["--tools", "read"] },
    locked: { files: { ".pi/extensions/gate.js": PI_GATE } },
  },
};

const opencodeRules = (permission) => ({ files: { "opencode.json": asJson({ permission }) } });

const opencode = {
  package: "opencode-ai@1.19.5",
  tools: { edit: "edit", write: "write" },
  reads: (filePath) => ["read", { filePath }],
  args: ["run", PROMPT],
  env: () => ({
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  }),
  home: (url) => ({
    ".config/opencode/opencode.json": asJson({
      model: "scripted/scripted",
      share: "disabled",
      enabled_providers: ["scripted"],
      provider: {
        scripted: {
          npm: "@ai-sdk/openai-compatible",
          options: { baseURL: `${url}/v1` },
          models: { scripted: {}, "gpt-5": {} },
        },
      },
    }),
  }),
  modes: {
    allowed: {},
    outside: {},
    patches: { args: ["--model", "scripted/gpt-5"] },
    readOnly: { args: ["--agent", "plan"] },
    unanswered: opencodeRules({ edit: "ask" }),
    locked: opencodeRules({ edit: { "*locked*": "deny" }, read: { "*secret*": "deny" } }),
  },
};

const gemini = {
  package: "@google/gemini-cli@0.72.0",
  tools: {
    edit: "mcp_spanedit_edit_file",
    write: "mcp_spanedit_write_file",
    read: "mcp_spanedit_read_file",
  },
  turnedOff: "replace",
  reads: (path) => ["read_file", { file_path: path }],
  args: ["--model", "gemini-2.5-flash", "--prompt", PROMPT],
  env: (url) => ({ GEMINI_API_KEY: "none", GOOGLE_GEMINI_BASE_URL: url }),
  home: (_url, project) => ({
    ".gemini/trustedFolders.json": asJson({ [project]: "TRUST_FOLDER" }),
    ".gemini/settings.json": asJson({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
    }),
  }),
  modes: {
    allowed: { args: ["--approval-mode", "yolo"] },
    outside: { args: ["--approval-mode", "yolo"] },
    readOnly: { args: ["--approval-mode", "plan"] },
    unanswered: {},
  },
};

const CODEX_APPROVES = ["-c", 'mcp_servers.spanedit.default_tools_approval_mode="approve"'];

const codex = {
  package: "@openai/codex@0.177.4",
  tools: { edit: "edit_file", write: "write_file", read: "read_file" },
  reads: (path) => ["exec_command", { cmd: `cat ${path}` }],
  args: ["exec", PROMPT],
  env: () => ({}),
  home: (url, project) => ({
    ".codex/config.toml": [
      'model = "scripted"',
      'model_provider = "scripted"',
      "check_for_update_on_startup = false",
      "analytics.enabled = false",
      "feedback.enabled = false",
      "features = { plugins = false, apps = false }",
      `model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses" }`,
      `projects.${JSON.stringify(project)}.trust_level = "trusted"`,
    ].join("\n"),
  }),
  modes: {
    allowed: { args: ["--sandbox", "workspace-write", ...CODEX_APPROVES] },
    outside: { args: ["--sandbox", "workspace-write", ...CODEX_APPROVES] },
    readOnly: { args: ["--sandbox", "read-only", ...CODEX_APPROVES] },
    unanswered: { args: ["--sandbox", "workspace-write"] },
  },
};

export const HOSTS = { pi, opencode, gemini, codex };
