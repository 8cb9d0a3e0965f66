import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { Fan } from "../pages/Fan";

/** All that can be done with one game. For the owner, its ladder and lesson are further up. */
export function GameBox({ game, isOwner }: { game: GameInfo; isOwner: boolean }) {
  const { say, t } = useWords();
  const isAbove = isOwner && game.rivals.length > 0;
  const link = (page: string, label: string, kind = "") => (
    <a class={`button ${kind}`} href={`#/${page}/${game.name}`}>
      {label}
    </a>
  );
  return (
    <section class="box stack" data-game={game.name}>
      <Fan game={game} />
      <div>
        <h2>{say(game.title)}</h2>
        <p class="muted">{say(game.published)}</p>
      </div>
      <p>{say(game.tagline)}</p>
      {isOwner && (
        <div class="row">
          {link("play", t("Play"), isAbove ? "" : "primary")}
          {link("friend", t("Invite a friend"))}
        </div>
      )}
      <div class="row">
        {game.lesson && !isAbove && link("lesson", t("Learn in 5 minutes"), "learn")}
        {isOwner && game.puzzles && link("puzzles", t("Puzzles"))}
        {link("rules", t("Rules"))}
        {isOwner && link("watch", t("Watch"))}
      </div>
      {isOwner && (
        <div class="row">
          {link("sets", t("Your cards"))}
          {link("decks", t("Decks"))}
          {link("lab", t("Lab"))}
        </div>
      )}
    </section>
  );
}
