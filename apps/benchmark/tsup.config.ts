import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  tsconfig: "../../tsconfig.base.json",
});
