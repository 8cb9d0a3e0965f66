import { useWords } from "../language";
import { Page } from "../pages/Page";
import type { Game } from "../protocol";
import { useConnection } from "./connection";
import { LiveTable } from "./LiveTable";

export function TablePage({ token, games }: { token: string; games: Game[] }) {
  const { t } = useWords();
  const { seen, ...connection } = useConnection(token);
  const game = games.find((other) => other.name === seen?.order.game);
  if (seen && game && connection.status !== "gone") {
    return <LiveTable token={token} game={game} seen={seen} {...connection} />;
  }
  return (
    <Page>
      {connection.status === "gone" ? (
        <section class="sheet stack">
          <h1>{t("This table is closed", "この卓は閉じられました")}</h1>
          <p>
            {t(
              "A game lasts only while Fudaba keeps running.",
              "対戦が残るのは、Fudaba を起動しているあいだだけです。",
            )}
          </p>
          <a class="button primary" href="#/">
            {t("Start a new game", "新しい対戦を始める")}
          </a>
        </section>
      ) : (
        <p role="status">{t("Connecting…", "接続しています…")}</p>
      )}
    </Page>
  );
}
