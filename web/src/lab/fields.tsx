import { useWords } from "../language";
import type { Translated } from "../messages";

export type Choices = [value: string, label: Translated][];

interface Field<T> {
  name: string;
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function OneOf({
  name,
  label,
  value,
  onChange,
  choices,
}: Field<string> & { choices: Choices }) {
  const { say } = useWords();
  return (
    <label class="labelled">
      {label}
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, words]) => (
          <option value={choice}>{say(words)}</option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ name, label, value, onChange }: Field<boolean>) {
  return (
    <label>
      <input type="checkbox" name={name} checked={value} onChange={() => onChange(!value)} />
      <span>{label}</span>
    </label>
  );
}

export function SomeOf({
  name,
  label,
  value,
  onChange,
  choices,
}: Field<string[]> & { choices: Choices }) {
  const { say } = useWords();
  const toggled = (choice: string, on: boolean) =>
    choices.map(([it]) => it).filter((it) => (it === choice ? on : value.includes(it)));
  return (
    <fieldset class="choices ticks">
      <legend class="muted">{label}</legend>
      {choices.map(([choice, words]) => (
        <Switch
          name={`${name}-${choice}`}
          label={say(words)}
          value={value.includes(choice)}
          onChange={(on) => onChange(toggled(choice, on))}
        />
      ))}
    </fieldset>
  );
}

/**
 * The value is as typed. The browser holds the form back until it is a number in range.
 * With `ifEmpty`, which says what that means, it may be left empty.
 */
export function Count(props: Field<string> & { least: number; most: number; ifEmpty?: string }) {
  return (
    <label class="labelled">
      {props.label}
      <input
        type="number"
        inputMode="numeric"
        required={!props.ifEmpty}
        placeholder={props.ifEmpty}
        name={props.name}
        min={props.least}
        max={props.most}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
