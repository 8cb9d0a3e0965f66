import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    // The bundle is committed, so that users need no Node.
    outDir: "../src/fudaba/hosts/http/page",
    emptyOutDir: true,
    // Container queries, which scale the cards, set this floor.
    target: ["chrome105", "safari16", "firefox110"],
    modulePreload: false,
    license: { fileName: "licences.md" },
    rollupOptions: { output: { entryFileNames: "page.js", assetFileNames: "page[extname]" } },
  },
});
