import { PhraseMenus } from "../../effects/PhraseMenus";
import { useWords } from "../../language";
import type { ColumnChoice, SetColumn } from "../../messages";
import { isComposing } from "../../parts/Form";

export function isChoice({ key, label }: ColumnChoice, word: string): boolean {
  return [key, label.en, label.ja].includes(word);
}

/** An effect wraps, but Enter saves the card as it does in the fields around it. */
function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
  if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

interface Props {
  game: string;
  column: SetColumn;
  value: string;
  invalid?: boolean;
  onChange: (value: string) => void;
}

/** The input for one cell, of the kind that its column asks for. */
export function Field({ game, column, value, invalid = false, onChange }: Props) {
  const { say, t } = useWords();
  const { kind, name, choices } = column;
  const label = say(column.label).replace(/^./, (first) => first.toUpperCase());
  const typing = {
    name,
    value,
    "aria-invalid": invalid,
    onInput: (it: { currentTarget: { value: string } }) => onChange(it.currentTarget.value),
  };
  if (choices.length === 0) {
    return (
      <div class="cell">
        <label class="labelled">
          {label}
          {kind === "text" ? (
            <textarea rows={2} {...typing} />
          ) : kind === "phrases" ? (
            <textarea rows={2} class="wording" {...typing} onKeyDown={submitOnEnter} />
          ) : (
            <input type="text" inputMode={kind === "amount" ? "numeric" : "text"} {...typing} />
          )}
        </label>
        {kind === "phrases" && (
          <PhraseMenus game={game} column={name} value={value} onChange={onChange} />
        )}
      </div>
    );
  }

  const words = kind === "words" ? value.split(/\s+/).filter(Boolean) : [value];
  const has = (choice: ColumnChoice) => words.some((word) => isChoice(choice, word));
  function toggle(choice: ColumnChoice) {
    const others = kind === "words" ? words.filter((word) => !isChoice(choice, word)) : [];
    onChange([...others, ...(has(choice) ? [] : [say(choice.label)])].join(" "));
  }
  const known = words.every((word) => !word || choices.some((it) => isChoice(it, word)));
  return (
    <fieldset class="picks">
      <legend class={kind === "yes" ? "unseen" : ""}>{label}</legend>
      {choices.map((choice) => (
        <label class="pick">
          <input
            type={kind === "word" ? "radio" : "checkbox"}
            name={name}
            value={choice.key}
            checked={has(choice)}
            onClick={() => toggle(choice)}
          />
          <span>{kind === "yes" ? label : say(choice.label)}</span>
        </label>
      ))}
      {(column.open || !known) && (
        <input
          type="text"
          {...typing}
          name={`${name}-typed`}
          aria-label={label}
          placeholder={t("or type")}
        />
      )}
    </fieldset>
  );
}
