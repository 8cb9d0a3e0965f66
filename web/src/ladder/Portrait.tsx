import "./portrait.css";
import type { GameInfo, Rival } from "../messages";
import { usePictureAddress } from "../transport/hooks";

/** It is as large as `--portrait`, and stands beside the rival's name, so it has no words. */
export function Portrait({ game, rival }: { game: GameInfo; rival: Rival }) {
  return <img class="portrait" src={usePictureAddress(game.name, rival.portrait)} alt="" />;
}

/** All of a game's rivals in one picture. */
export function GroupPortrait({ game }: { game: GameInfo }) {
  return (
    <span class="group-portrait">
      {game.rivals.map((rival) => (
        <Portrait game={game} rival={rival} />
      ))}
    </span>
  );
}
