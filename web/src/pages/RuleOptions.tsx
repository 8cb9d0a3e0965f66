import { useWords } from "../language";
import type { GameInfo, RulebookOption } from "../messages";
import { RuleText } from "../parts/RuleText";
import type { Chosen } from "./agreed";

interface Props {
  game: GameInfo;
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function RuleOptions({ game, chosen, onChange }: Props) {
  const { say, t } = useWords();
  return (
    <section class="sheet stack">
      <h2>{t("Rule options", { context: "rule options" })}</h2>
      <p class="muted">
        {t("The surviving rules leave these points open. You can start with them as they are.")}
      </p>
      <div class="row">
        <button type="button" onClick={() => onChange({})}>
          {t("Standard")}
        </button>
        {game.presets.map((preset) => (
          <button type="button" onClick={() => onChange(preset.rules)}>
            {say(preset.label)}
          </button>
        ))}
      </div>
      {game.options.map((option) => (
        <div class="option">
          <label>
            <b>{say(option.label)}</b>
            <Control
              option={option}
              value={chosen[option.name] ?? option.default}
              onChange={(value) => onChange({ ...chosen, [option.name]: value })}
            />
          </label>
          <RuleText rule={option} />
        </div>
      ))}
    </section>
  );
}

const NO_LIMIT = "none";

interface ControlProps {
  option: RulebookOption;
  value: string;
  onChange: (value: string) => void;
}

function Control({ option, value, onChange }: ControlProps) {
  const { say, t } = useWords();
  if (option.values) {
    return (
      <select name={option.name} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
        {option.values.map((choice) => (
          <option value={choice.value}>{say(choice.label)}</option>
        ))}
      </select>
    );
  }
  const optional = option.default === NO_LIMIT;
  return (
    <input
      type="number"
      inputMode="numeric"
      name={option.name}
      min={option.low}
      max={option.high}
      required={!optional}
      placeholder={optional ? t("No limit") : ""}
      value={value === NO_LIMIT ? "" : value}
      onInput={(event) => onChange(event.currentTarget.value || NO_LIMIT)}
    />
  );
}

/** The value of an option in words. */
export function useValueLabel() {
  const { say, t } = useWords();
  return (option: RulebookOption, value: string) => {
    const named = option.values?.find((choice) => choice.value === value);
    return named ? say(named.label) : value === NO_LIMIT ? t("No limit") : value;
  };
}

/** The options that a game is played under. */
export function Agreed({ options, rules }: { options: RulebookOption[]; rules: Chosen }) {
  const { say } = useWords();
  const valueLabel = useValueLabel();
  return (
    <div class="agreed">
      {options.map((option) => {
        const value = rules[option.name] ?? option.default;
        return (
          <p>
            <span class="muted">{say(option.label)}</span>
            <b class={value === option.default ? "" : "warning"}>{valueLabel(option, value)}</b>
          </p>
        );
      })}
    </div>
  );
}
