import { useWords } from "../language";
import type { Text } from "../protocol";
import { Some } from "./pieces";

/** What a change would do to decks, owned counts and other cards. */
export function Consequences({ lines }: { lines: Text[] }) {
  const { say } = useWords();
  return (
    <div class="stack consequences">
      <Some of={lines} show={(line) => <p class="doubt">{say(line)}</p>} />
    </div>
  );
}
