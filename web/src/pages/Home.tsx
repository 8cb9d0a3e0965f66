import { useWords } from "../language";
import { Card } from "../parts/Card";
import type { Game } from "../protocol";
import { Page } from "./Page";

export function Home({ games }: { games: Game[] }) {
  const { say, t } = useWords();
  return (
    <Page>
      <h1 class="welcome">{t("Lost card games, dealt again", "あのカードゲームを、もう一度。")}</h1>
      <div class="shelf">
        {games.map((game) => (
          <section class="box stack" data-game={game.name}>
            <div class="fan" aria-hidden="true">
              {game.cover.map((face) => (
                <Card game={game.name} face={face} />
              ))}
            </div>
            <div>
              <h2>{say(game.title)}</h2>
              <p class="muted">{say(game.published)}</p>
            </div>
            <p>{say(game.tagline)}</p>
            <div class="row">
              <a class="button primary" href={`#/play/${game.name}`}>
                {t("Play", "あそぶ")}
              </a>
              <a class="button" href={`#/watch/${game.name}`}>
                {t("Watch", "観戦")}
              </a>
              <a class="button" href={`#/rules/${game.name}`}>
                {t("Rules", "ルール")}
              </a>
            </div>
            <div class="row own">
              <a class="button" href={`#/sets/${game.name}`}>
                {t("Your cards", "自分のカード")}
              </a>
              <a class="button" href={`#/decks/${game.name}`}>
                {t("Decks", "デッキ")}
              </a>
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
