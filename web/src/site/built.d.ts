// What tools/site/build.py gives the site's page.

/** A file in assets/, and its size in bytes. */
interface SiteFile {
  name: string;
  size: number;
}

/** The answer to `games.titles`, so that the home page need not wait for Python. */
declare const SITE_TITLES: import("../messages").GameInfo[];

/** A digest of the Python package and its wording. Two builds of one commit have the same. */
declare const SITE_VERSION: string;

declare const SITE_PYTHON: {
  loader: SiteFile;
  runtime: SiteFile;
  interpreter: SiteFile;
  info: import("pyodide").Lockfile["info"];
  standardLibrary: SiteFile;
  packages: SiteFile[];
  parts: Record<string, SiteFile & { modules: string[] }>;
};
