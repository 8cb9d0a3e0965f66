import { useState } from "preact/hooks";
import { text, useWords } from "../language";
import { lookOf } from "../looks";
import { ProblemList } from "../parts/ProblemList";
import type { Game, Refusal } from "../protocol";
import type { Seen, Send, Status } from "./connection";
import { Ending } from "./Ending";
import { usePace } from "./pace";
import { caption } from "./seats";
import { Table } from "./Table";

const LOST = text("The connection is lost. Trying again…", "接続が切れました。再接続しています…");
const STUCK = text(
  "The computer could not move. Reload the page to let it try again.",
  "コンピューターが手を選べませんでした。ページを再読み込みすると、もう一度考えます。",
);

interface Props {
  token: string;
  game: Game;
  seen: Seen;
  status: Status;
  refusal?: Refusal;
  send: Send;
}

export function LiveTable({ token, game, seen, status, refusal, send }: Props) {
  const { t } = useWords();
  const { step, view, order, lineup } = seen;
  const pace = usePace(seen, status, lookOf(game.name).lingering, send);
  const [endingOpen, setEndingOpen] = useState(true);
  return (
    <Table
      game={game}
      scene={seen}
      rules={order.rules}
      captions={[caption(seen, 0), caption(seen, 1)]}
      refusal={refusal}
      onMove={(move) => send({ type: "move", step, move })}
      bar={
        view.result ? (
          <button class="quiet" onClick={() => setEndingOpen(true)}>
            {t("Result", "結果")}
          </button>
        ) : (
          <button class="quiet" aria-pressed={pace.fast} onClick={pace.toggleFast}>
            {t("Fast", "早送り")}
          </button>
        )
      }
      above={
        <>
          <ProblemList problems={status === "lost" ? [LOST] : seen.stuck ? [STUCK] : []} />
          {lineup.text_only > 0 && (
            <p class="ignoring muted">
              {t(
                `Text-only cards that the computer ignores: ${lineup.text_only}`,
                `コンピューターは「テキストのみ」計${lineup.text_only}枚の文章を無視します`,
              )}
            </p>
          )}
        </>
      }
      buttons={
        view.seat === null &&
        !view.result && (
          <button class="plain" onClick={pace.togglePause}>
            {pace.paused ? t("Resume", "再開") : t("Pause", "一時停止")}
          </button>
        )
      }
    >
      {view.result && pace.settled && endingOpen && (
        <Ending token={token} order={order} onClose={() => setEndingOpen(false)} />
      )}
    </Table>
  );
}
