declare module "*.po" {
  /** The page's messages, by context and English wording. vite.config.ts reads the file. */
  const translations: Record<string, Record<string, string>>;
  export default translations;
}

// Its published types would bring Node's globals into the page's.
declare module "gettext-parser" {
  type Entry = { msgid: string; msgstr: string[]; comments?: { reference?: string } };
  export const po: {
    parse(source: string): { translations: Record<string, Record<string, Entry>> };
  };
}
