export type { EditorSetup, Host } from "./host.js";
export { loadStack } from "./load-stack.js";
export { runCli } from "./run.js";
