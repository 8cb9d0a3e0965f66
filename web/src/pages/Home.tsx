import { Unfinished } from "../history/History";
import { UseMyPhone } from "../hosting/Phone";
import { useIsOwner } from "../hosting/ways";
import { useWords } from "../language";
import { OldLink } from "../lobby/Links";
import type { Game } from "../protocol";
import { Fan } from "./Fan";
import { Page } from "./Page";

export function Home({ games }: { games: Game[] }) {
  const { say, t } = useWords();
  const isOwner = useIsOwner();
  if (isOwner === undefined) return <Page>{null}</Page>;
  return (
    <Page>
      <h1 class="welcome">{t("Lost card games, dealt again", "あのカードゲームを、もう一度。")}</h1>
      {isOwner ? (
        <>
          <nav class="row doors">
            <a class="button" href="#/games">
              {t("Your games", "対戦の一覧")}
            </a>
            <UseMyPhone />
          </nav>
          <Unfinished games={games} />
        </>
      ) : (
        <ForGuests />
      )}
      <div class="shelf">
        {games.map((game) => {
          const door = (page: string, label: string, kind = "") => (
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
                  {door("play", t("Play", "あそぶ"), "primary")}
                  {door("friend", t("Invite a friend", "友だちを招待"))}
                </div>
              )}
              <div class="row">
                {game.lesson && door("lesson", t("Learn in 5 minutes", "5分で入門"), "learn")}
                {door("rules", t("Rules", "ルール"))}
                {isOwner && door("watch", t("Watch", "観戦"))}
              </div>
              {isOwner && (
                <div class="row">
                  {door("sets", t("Your cards", "自分のカード"))}
                  {door("decks", t("Decks", "デッキ"))}
                  {door("lab", t("Lab", "研究室"))}
                </div>
              )}
            </section>
          );
        })}
      </div>
    </Page>
  );
}

function ForGuests() {
  const { t } = useWords();
  return (
    <section class="sheet stack guests">
      <p>
        {t(
          "To play here, open the invitation that your friend sent you.",
          "ここであそぶには、友だちから届いた招待リンクを開いてください。",
        )}
      </p>
      <OldLink />
      <a class="button quiet" href="#/games">
        {t("I started this Fudaba", "この札場を起動した人はこちら")}
      </a>
    </section>
  );
}
