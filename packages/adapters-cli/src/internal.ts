// For spanedit's own packages, which are released together. None of this is promised to others.

export type { Host } from "./host.js";
export { loadConfig } from "./load-stack.js";
export { runCli } from "./run.js";
