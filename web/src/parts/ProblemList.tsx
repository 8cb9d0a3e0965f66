import { useWords } from "../language";
import type { Text } from "../protocol";

export function ProblemList({ problems }: { problems: Text[] }) {
  const { say } = useWords();
  if (problems.length === 0) return null;
  return (
    <ul class="problems" role="alert">
      {problems.map((problem) => (
        <li>{say(problem)}</li>
      ))}
    </ul>
  );
}
