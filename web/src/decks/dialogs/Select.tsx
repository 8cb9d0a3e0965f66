interface Props<T> {
  name: string;
  title: string;
  choices: [T, string][];
  chosen: readonly [T, (value: T) => void];
}

export function Select<T extends string>({
  name,
  title,
  choices,
  chosen: [chosen, choose],
}: Props<T>) {
  return (
    <label class="labelled">
      {title}
      <select
        name={name}
        value={chosen}
        onChange={(event) => choose(event.currentTarget.value as T)}
      >
        {choices.map(([value, label]) => (
          <option value={value}>{label}</option>
        ))}
      </select>
    </label>
  );
}
