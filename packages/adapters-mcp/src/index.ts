export { createMcpServer } from "./server.js";
export { serveMcp } from "./stdio.js";
