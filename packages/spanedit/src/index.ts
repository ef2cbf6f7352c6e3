export type { NodeFileSystemOptions } from "@spanedit/adapters-node-fs";
export { createNodeFileSystem } from "@spanedit/adapters-node-fs";
export { createEditor } from "./disk-editor.js";
export * from "./portable.js";
