import { useWords } from "../language";
import { Page } from "../pages/Page";
import type { Game } from "../protocol";

/** `path` is what follows `#/decks/<game>/` in the address. */
export function Decks({ game }: { game: Game; path: string[] }) {
  const { say, t } = useWords();
  return (
    <Page game={game.name}>
      <h1>{t("Decks", "デッキ")}</h1>
      <ul>
        {game.decks.map((deck) => (
          <li>{say(deck.name)}</li>
        ))}
      </ul>
    </Page>
  );
}
