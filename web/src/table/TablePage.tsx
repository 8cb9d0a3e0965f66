import { useWords } from "../language";
import { LobbyPage } from "../lobby/LobbyPage";
import { ON_SITE } from "../onSite";
import { FromOtherDevice } from "../site/friends/FromOtherDevice";
import { Page } from "../pages/Page";
import { hasOwnerToken } from "../parts/owner";
import type { GameInfo } from "../messages";
import { replayLink } from "./live/Afterwards";
import { useConnection } from "./connection";
import { LiveTable } from "./live/LiveTable";
import { Lost } from "./live/Notices";

interface Props {
  token: string;
  games: GameInfo[];
  /** In a lobby, the way into the deck builder. */
  way?: string;
}

export function TablePage({ token, games, way }: Props) {
  const { say, t } = useWords();
  const connection = useConnection(token);
  const { seen, lobby, closed } = connection;
  const game = games.find((other) => other.name === (seen ?? lobby?.terms)?.game);
  if (ON_SITE && seen?.relayed && game) {
    return (
      <FromOtherDevice step={seen.step}>
        <LiveTable token={token} game={game} seen={seen} connection={connection} />
      </FromOtherDevice>
    );
  }
  if (seen && game)
    return <LiveTable token={token} game={game} seen={seen} connection={connection} />;
  if (lobby && game) {
    return <LobbyPage token={token} game={game} lobby={lobby} connection={connection} way={way} />;
  }
  if (!closed) {
    return (
      <Page>
        <Lost connection={connection} />
        <p role="status">{t("Connecting…")}</p>
      </Page>
    );
  }
  return (
    <Page>
      <section class="sheet stack closed">
        <h1>{t("This game cannot be opened")}</h1>
        <p>{say(closed.text)}</p>
        <div class="row">
          {closed.replay && (
            <a class="button" href={replayLink(token)}>
              {t("Replay")}
            </a>
          )}
          {hasOwnerToken() && (
            <a class="button primary" href="#/games">
              {t("Your games")}
            </a>
          )}
        </div>
      </section>
    </Page>
  );
}
