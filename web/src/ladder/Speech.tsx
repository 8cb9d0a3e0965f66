import "./speech.css";
import { useWords } from "../language";
import type { GameInfo, Rival, Translated } from "../messages";
import { Portrait } from "./Portrait";

export function Speech({ game, rival, line }: { game: GameInfo; rival: Rival; line: Translated }) {
  const { say } = useWords();
  return (
    <figure class="speech">
      <Portrait game={game} rival={rival} />
      <blockquote>
        <b>{say(rival.name)}</b>
        {say(line)}
      </blockquote>
    </figure>
  );
}
