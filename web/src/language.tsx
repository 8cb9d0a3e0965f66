import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import japanese from "../../src/fudaba/locales/ja.po";
import type { Translated } from "./messages";
import { useRemembered } from "./remember";

const LANGUAGES = ["ja", "en"] as const;
type Language = (typeof LANGUAGES)[number];

const Chosen = createContext<readonly [Language, (language: Language) => void]>(["en", () => {}]);

type Values = Record<string, string | number | Translated | null | undefined>;

/** Words that have no translation, such as a name that a player typed. */
export const same = (words: string): Translated => ({ en: words, ja: words });

/**
 * A message with its Japanese from the catalogue, and `{name}` filled from `values`.
 * `context` tells apart two messages of one wording.
 */
export function tr(english: string, values: Values & { context?: string } = {}): Translated {
  const fill = (template: string, language: Language) =>
    template.replace(/\{(\w+)\}/g, (field, name: string) => {
      const value = name in values ? (values[name] ?? "") : field;
      return typeof value === "object" ? value[language] : String(value);
    });
  const translated = japanese[values.context ?? ""]?.[english] ?? english;
  return { en: fill(english, "en"), ja: fill(translated, "ja") };
}

export function joined(parts: Translated[]): Translated {
  const between = tr(" · ");
  const join = (language: Language) => parts.map((it) => it[language]).join(between[language]);
  return { en: join("en"), ja: join("ja") };
}

function browserLanguage(): Language {
  const spoken = navigator.languages.find((tag) => /^(ja|en)\b/i.test(tag));
  return spoken?.toLowerCase().startsWith("ja") ? "ja" : "en";
}

export function WithLanguage({ children }: { children: ComponentChildren }) {
  const chosen = useRemembered("language", LANGUAGES, browserLanguage());
  useEffect(() => {
    document.documentElement.lang = chosen[0];
  }, [chosen[0]]);
  return <Chosen.Provider value={chosen}>{children}</Chosen.Provider>;
}

/** `say` picks the language of a Translated, and `t` says a message. */
export function useWords() {
  const [language] = useContext(Chosen);
  return {
    language,
    say: (words: Translated) => words[language],
    t: (...message: Parameters<typeof tr>) => tr(...message)[language],
  };
}

export function LanguageSwitch() {
  const [language, choose] = useContext(Chosen);
  const other = language === "ja" ? "en" : "ja";
  return (
    <button class="quiet" lang={other} onClick={() => choose(other)}>
      {other === "ja" ? "日本語" : "English"}
    </button>
  );
}
