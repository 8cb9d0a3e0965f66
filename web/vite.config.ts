import { po } from "gettext-parser";
import { defineConfig, loadEnv, type Plugin, type UserConfig } from "vite";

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

const LEFT_OUT = "only-on-the-site:";

/** Keeps `src/site/` out of the desktop's bundle, with its styles and its libraries. */
const withoutSite: Plugin = {
  name: "without-site",
  enforce: "pre",
  async resolveId(source, importer) {
    const found = await this.resolve(source, importer);
    if (!found?.id.includes("/web/src/site/")) return found;
    return { id: LEFT_OUT + source, external: true, moduleSideEffects: false };
  },
  generateBundle(_, files) {
    if (Object.values(files).some((it) => it.type === "chunk" && it.code.includes(LEFT_OUT)))
      this.error("Something from src/site/ is used without a test of ON_SITE");
  },
};

const build = {
  emptyOutDir: true,
  // Container queries, which scale the cards, and :has() set this floor.
  target: ["chrome105", "safari16.4", "firefox121"],
  license: { fileName: "licences.md" },
};

const desktop: UserConfig = {
  plugins: [catalogue, withoutSite],
  build: {
    ...build,
    // The bundle is committed, so that users need no Node.
    outDir: "../src/fudaba/hosts/http/page",
    modulePreload: false,
    rollupOptions: {
      output: { entryFileNames: "page.js", assetFileNames: "page[extname]", codeSplitting: false },
    },
  },
};

/** For ./make-site, which names a JSON file with the values of `src/site/built.d.ts`. */
async function site(): Promise<UserConfig> {
  const named = loadEnv("site", ".", "FUDABA_").FUDABA_SITE_VALUES!;
  const values = (await import(named, { with: { type: "json" } })) as { default: object };
  return {
    root: "site",
    plugins: [catalogue],
    define: { ...values.default },
    worker: { format: "es" },
    // One sheet, so that no rule depends on which screens were opened before.
    build: {
      ...build,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      // jsPDF's optional libraries, for the HTML and SVG that we never give it.
      rollupOptions: { external: ["html2canvas", "canvg", "dompurify"] },
    },
  };
}

export default defineConfig(async ({ mode }) => ({
  base: "./",
  ...(mode === "site" ? await site() : desktop),
}));
