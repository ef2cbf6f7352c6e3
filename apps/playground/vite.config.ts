import { defineConfig } from "vite";

// Relative paths, so that the built page works under any folder of any static host.
export default defineConfig({ base: "./" });
