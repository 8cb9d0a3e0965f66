import { useWords } from "../../language";
import type { Translated } from "../../messages";
import { LongList } from "./LongList";

/** What a change would do to decks, owned counts and other cards. */
export function Consequences({ lines }: { lines: Translated[] }) {
  const { say } = useWords();
  return (
    <div class="stack consequences">
      <LongList of={lines} show={(line) => <p class="doubt">{say(line)}</p>} />
    </div>
  );
}
