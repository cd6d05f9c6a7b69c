import { defineConfig } from "vite";
import { offline } from "./tools/offline.js";

export default defineConfig({
  root: "page",
  base: "./",
  publicDir: "../generated/public",
  plugins: [offline()],
  worker: { format: "es" },
  build: { outDir: "../../../target/web", emptyOutDir: true, chunkSizeWarningLimit: 700 },
});
