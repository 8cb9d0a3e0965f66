import { po } from "gettext-parser";
import { defineConfig, type Plugin } from "vite";

/** Imports a gettext catalogue, with only the messages that the page uses. */
const catalogue: Plugin = {
  name: "catalogue",
  transform(source, path) {
    if (!path.endsWith(".po")) return;
    const contexts = Object.entries(po.parse(source).translations).map(([context, entries]) => {
      const used = Object.values(entries).filter(
        ({ comments, msgstr }) => comments?.reference?.includes("web/") && msgstr[0],
      );
      return [context, Object.fromEntries(used.map((it) => [it.msgid, it.msgstr[0]]))] as const;
    });
    return {
      code: `export default ${JSON.stringify(Object.fromEntries(contexts))}`,
      moduleType: "js",
    };
  },
};

export default defineConfig({
  base: "./",
  plugins: [catalogue],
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
