import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  base: "./",
  publicDir: "../generated/public",
  worker: { format: "es" },
  build: { outDir: "../../../target/web", emptyOutDir: true, chunkSizeWarningLimit: 700 },
});
