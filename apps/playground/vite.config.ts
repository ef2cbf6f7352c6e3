import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths, so that the built page works under any folder of any static host.
  base: "./",
  worker: { format: "es" },
});
