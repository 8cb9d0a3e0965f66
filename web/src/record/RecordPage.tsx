import "./record.css";
import { Listed } from "../history/Listed";
import { ladderLink, rivalOf } from "../ladder/rivals";
import { useWords } from "../language";
import type { GameInfo, OpponentScore, PlayerRecord } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { useCall } from "../transport/hooks";
import { Opponent } from "./Opponent";
import { Rating } from "./Rating";
import { RatingGraph } from "./RatingGraph";
import { Recent } from "./Recent";
import { Scores } from "./Scores";
import { recordLink, scoreText } from "./words";

interface Props {
  games: GameInfo[];
  game: GameInfo;
}

export function RecordPage({ games, game }: Props) {
  const { say, t } = useWords();
  return (
    <Page game={game.name}>
      <h1>{t("Record", { context: "results" })}</h1>
      <nav class="page-tabs">
        {games.map((it) => (
          <a class="button" aria-current={it === game} href={recordLink(it.name)}>
            {say(it.title)}
          </a>
        ))}
      </nav>
      <Results key={game.name} games={games} game={game} />
    </Page>
  );
}

function Results({ games, game }: Props) {
  const { say, t } = useWords();
  const { answer: record, problems } = useCall("progress.record", { game: game.name });
  if (!record) {
    return problems.length ? <ProblemList problems={problems} /> : <p>{t("Loading…")}</p>;
  }
  const decks = record.decks.map((score) => ({
    name: (
      <span>
        {say(score.deck)} <span class="muted">{score.card_set}</span>
      </span>
    ),
    score,
  }));
  const place = ({ opponent }: OpponentScore) =>
    rivalOf(game, opponent)?.number ?? game.rivals.length + 1;
  const opponents = [...record.opponents]
    .sort((one, other) => place(one) - place(other))
    .map((score) => ({ name: <Opponent game={game} bot={score.opponent} />, score }));
  return (
    <>
      <Standing game={game} record={record} />
      <UnfinishedRated games={games} game={game} />
      {record.recent.length > 0 && (
        <>
          <div class="record-groups">
            <Scores title={t("Results by deck")} rows={decks} />
            <Scores title={t("Results by opponent")} rows={opponents} />
          </div>
          <Recent game={game} results={record.recent} />
        </>
      )}
    </>
  );
}

function Standing({ game, record }: { game: GameInfo; record: PlayerRecord }) {
  const { say, t } = useWords();
  const { rating, best, score } = record;
  return (
    <section class="sheet stack record-rating">
      <div class="row">
        <h2>{rating ? t("Rating") : t("No rating yet")}</h2>
        {rating && <Rating {...rating} />}
        <p class="muted">
          {record.recent.length > 0 && <span>{say(scoreText(score))}</span>}
          {best !== null && <span>{t("Highest rating: {best}", { best })}</span>}
        </p>
      </div>
      {rating && <RatingGraph points={record.graph} first={record.first_rating} />}
      {rating?.provisional && (
        <p>
          {t("Rated games to go until it is no longer provisional: {count}", {
            count: record.provisional_games - rating.games,
          })}
        </p>
      )}
      {!rating && (
        <>
          <p>{t("Finish a game against a rival, and your rating and its graph appear here.")}</p>
          <div class="row">
            <a class="button primary" href={ladderLink(game)}>
              {t("Challenge a rival")}
            </a>
          </div>
        </>
      )}
      <p class="muted">
        {t(
          "A game against a rival is rated if it has the built-in cards and no hint, take-back or adjustment. Other games count only as wins and losses.",
        )}
      </p>
    </section>
  );
}

/** So that a game left in a bad position is not simply out of sight. */
function UnfinishedRated({ games, game }: Props) {
  const { t } = useWords();
  const { answer: list } = useCall("tables.list", { finished: false });
  const rated = list?.games.filter((it) => it.game === game.name && it.unrated?.length === 0);
  if (!rated?.length) return null;
  return (
    <section class="stack">
      <h2>{t("Rated games to finish")}</h2>
      <ul class="history">
        {rated.map((it) => (
          <Listed key={it.token} games={games} listed={it} />
        ))}
      </ul>
    </section>
  );
}
