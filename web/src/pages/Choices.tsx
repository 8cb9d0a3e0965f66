import { useWords } from "../language";
import type { Translated } from "../messages";

interface Props {
  name: string;
  legend: string;
  choices: [string, Translated][];
  chosen: readonly [string, (value: string) => void];
}

export function Choices({ name, legend, choices, chosen: [chosen, choose] }: Props) {
  const { say } = useWords();
  return (
    <fieldset class={choices.length === 3 ? "choices three" : "choices"}>
      <legend class="muted">{legend}</legend>
      {choices.map(([value, label]) => (
        <label>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === chosen}
            onChange={() => choose(value)}
          />
          <span>{say(label)}</span>
        </label>
      ))}
    </fieldset>
  );
}
