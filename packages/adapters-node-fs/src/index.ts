export type { NodeFileSystemOptions } from "./file-system.js";
export { createNodeFileSystem } from "./file-system.js";
