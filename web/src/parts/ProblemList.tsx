import { useWords } from "../language";
import type { Translated } from "../messages";

export function ProblemList({ problems }: { problems: Translated[] }) {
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
