import { Card } from "../parts/Card";
import type { Game } from "../protocol";

export function Fan({ game }: { game: Game }) {
  return (
    <div class="fan" aria-hidden="true">
      {game.cover.map((face) => (
        <Card game={game.name} face={face} />
      ))}
    </div>
  );
}
