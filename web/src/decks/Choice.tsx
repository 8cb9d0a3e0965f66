interface Props {
  name: string;
  title: string;
  choices: [string, string][];
  chosen: readonly [string, (value: string) => void];
}

export function Choice({ name, title, choices, chosen: [chosen, choose] }: Props) {
  return (
    <label class="labelled">
      {title}
      <select name={name} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {choices.map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </label>
  );
}
