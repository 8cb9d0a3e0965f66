import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { ChosenPhrase, MenuPhrase } from "../messages";
import { pickOf } from "./menus";

const OWN = " own";
const NAME = " name";

interface MenuProps {
  label: string;
  phrases: MenuPhrase[];
  kind?: number;
  /** The words for choosing no phrase, where that is allowed. */
  none?: string;
  onChange: (phrase?: MenuPhrase) => void;
}

export function PhraseMenu({ label, phrases, kind, none, onChange }: MenuProps) {
  const { say } = useWords();
  return (
    <select
      aria-label={label}
      value={kind ?? ""}
      onChange={({ currentTarget }) =>
        onChange(phrases.find((it) => `${it.kind}` === currentTarget.value))
      }
    >
      {none && <option value="">{none}</option>}
      {phrases.map((phrase) => (
        <option value={phrase.kind}>{say(phrase.label)}</option>
      ))}
    </select>
  );
}

interface Props {
  label: string;
  phrases: MenuPhrase[];
  pick?: ChosenPhrase | null;
  none?: string;
  onChange: (pick?: ChosenPhrase) => void;
}

/** A phrase, and a field for each of its blanks. */
export function PhraseFields({ pick, onChange, ...menu }: Props) {
  const { t } = useWords();
  const phrase = menu.phrases.find(({ kind }) => kind === pick?.kind);
  return (
    <>
      <PhraseMenu {...menu} kind={pick?.kind} onChange={(it) => onChange(it && pickOf(it))} />
      {pick && phrase?.words && (
        <WordFields key={pick.kind} phrase={phrase} pick={pick} onChange={onChange} />
      )}
      {pick && phrase?.amount && (
        <input
          class="amount"
          aria-label={t("Amount")}
          // A phone's number pad has no minus.
          inputMode={phrase.amount === "plain" ? "numeric" : "text"}
          value={pick.amount}
          onInput={({ currentTarget }) => onChange({ ...pick, amount: currentTarget.value })}
        />
      )}
    </>
  );
}

function WordFields(props: {
  phrase: MenuPhrase;
  pick: ChosenPhrase;
  onChange: (pick: ChosenPhrase) => void;
}) {
  const { phrase, pick, onChange } = props;
  const { say, t } = useWords();
  const [typing, setTyping] = useState(false);
  function choose(value: string) {
    const typed = value === OWN || value === NAME;
    setTyping(typed);
    onChange({ ...pick, word: typed ? "" : value, named: value === NAME });
  }
  return (
    <>
      <select
        class="word"
        aria-label={t("Which")}
        value={pick.named ? NAME : typing ? OWN : pick.word}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {phrase.words!.map(({ key, label }) => (
          <option value={key}>{say(label)}</option>
        ))}
        <option value={OWN}>{t("another word…")}</option>
        <option value={NAME}>{t("by name…")}</option>
      </select>
      {typing && (
        <input
          aria-label={pick.named ? t("Name") : t("Word")}
          value={pick.word}
          onInput={({ currentTarget }) => onChange({ ...pick, word: currentTarget.value })}
        />
      )}
    </>
  );
}
