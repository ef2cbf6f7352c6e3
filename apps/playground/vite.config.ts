import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths, so that the built page works under any folder of any static host.
  base: "./",
  // Only the worker imports it, so the dev server would find it late and reload the page.
  optimizeDeps: { include: ["@codemirror/merge"] },
  worker: { format: "es" },
});
