import { useWords } from "../language";
import { keep } from "./storage";

const LONGEST = 30;

interface Props {
  label: string;
  /** The key under which this browser keeps it for the next game. */
  memory: string;
  value: string;
  onChange: (name: string) => void;
  onDone?: (name: string) => void;
}

export function NameField({ label, memory, value, onChange, onDone }: Props) {
  const { t } = useWords();
  return (
    <label class="labelled">
      {label}
      <input
        type="text"
        name={memory}
        maxLength={LONGEST}
        placeholder={t("optional")}
        value={value}
        onInput={({ currentTarget }) => {
          keep(memory, currentTarget.value);
          onChange(currentTarget.value);
        }}
        onChange={({ currentTarget }) => onDone?.(currentTarget.value)}
      />
    </label>
  );
}
