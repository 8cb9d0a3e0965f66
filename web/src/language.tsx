import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Text } from "./protocol";
import { useRemembered } from "./remember";

const LANGUAGES = ["ja", "en"] as const;
type Language = (typeof LANGUAGES)[number];

const Chosen = createContext<readonly [Language, (language: Language) => void]>(["en", () => {}]);

export function text(en: string, ja: string): Text {
  return { en, ja };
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

/** `say` picks the language of a Text, and `t` that of two strings. */
export function useWords() {
  const [language] = useContext(Chosen);
  return {
    say: (words: Text) => words[language],
    t: (en: string, ja: string) => (language === "ja" ? ja : en),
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
