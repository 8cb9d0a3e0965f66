// A service worker is one classic script, so it is built apart from the page.

import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    license: { fileName: "licences.md" },
    rollupOptions: {
      input: "src/site/offline/serviceWorker.ts",
      output: { format: "iife", entryFileNames: "sw.js" },
    },
  },
});
