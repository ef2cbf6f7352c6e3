export { createMcpServer, serveMcp } from "@spanedit/adapters-mcp";
