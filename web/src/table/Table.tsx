import "./table.css";
import { useState } from "preact/hooks";
import { LanguageSwitch, text, useWords } from "../language";
import { lookOf } from "../looks";
import { Card } from "../parts/Card";
import { Dialog } from "../parts/Dialog";
import { Piles } from "../parts/Piles";
import { ProblemList } from "../parts/ProblemList";
import type { Face, Game, Pile, Refusal } from "../protocol";
import { Actions } from "./Actions";
import type { Seen, Send, Status } from "./connection";
import { TableContext, type OpenPiles, type Picked, type Table as Shared } from "./context";
import { Ending } from "./Ending";
import { useKeptFocus } from "./focus";
import { Hand } from "./Hand";
import { Help } from "./Help";
import { Log } from "./Log";
import { usePace } from "./pace";
import { caption, seatNames } from "./seats";
import { byNumber } from "./TableCard";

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

export function Table({ token, game, seen, status, refusal, send }: Props) {
  const { say, t } = useWords();
  const { step, view, order, lineup } = seen;
  const { Board, lingering } = lookOf(game.name);
  const pace = usePace(seen, status, lingering, send);
  const [picked, pick] = useState<Picked>();
  const [hovered, hover] = useState<string>();
  const [piles, openPiles] = useState<OpenPiles>();
  const [rule, openRule] = useState<string>();
  const [logOpen, setLogOpen] = useState(false);
  const [endingOpen, setEndingOpen] = useState(true);
  useKeptFocus([step, picked]);

  const face = (reference: string) => seen.faces[reference]!;
  const table: Shared = {
    ...seen,
    game,
    face,
    near: view.seat === 1 ? 1 : 0,
    names: seatNames(view.seat),
    captions: [caption(seen, 0), caption(seen, 1)],
    picked,
    pick,
    hover,
    openPiles,
    openRule,
  };
  const enlarged = picked?.reference ?? hovered;

  function dropCard(event: KeyboardEvent) {
    if (event.key !== "Escape" || document.querySelector("dialog")) return;
    document.querySelector<HTMLElement>(".table-card[aria-pressed=true]")?.focus();
    pick(undefined);
  }

  return (
    <TableContext.Provider value={table}>
      <div class="table" data-game={game.name} data-step={step} onKeyDown={dropCard}>
        <header class="bar">
          <a class="button quiet" href="#/" aria-label={t("Home", "ホーム")}>
            <img src="icon.svg" alt="" width={28} height={28} />
          </a>
          <h1 class="wide">{say(game.title)}</h1>
          {view.result ? (
            <button class="quiet" onClick={() => setEndingOpen(true)}>
              {t("Result", "結果")}
            </button>
          ) : (
            <button class="quiet" aria-pressed={pace.fast} onClick={pace.toggleFast}>
              {t("Fast", "早送り")}
            </button>
          )}
          <button class="quiet narrow-only" onClick={() => setLogOpen(true)}>
            {t("Log", "記録")}
          </button>
          <button class="quiet" onClick={() => openRule("")}>
            {t("Rules", "ルール")}
          </button>
          <LanguageSwitch />
        </header>
        <main>
          <ProblemList problems={status === "lost" ? [LOST] : seen.stuck ? [STUCK] : []} />
          {lineup.text_only > 0 && (
            <p class="ignoring muted">
              {t(
                `Text-only cards that the computer ignores: ${lineup.text_only}`,
                `コンピューターは「テキストのみ」計${lineup.text_only}枚の文章を無視します`,
              )}
            </p>
          )}
          <Board />
          <Actions refusal={refusal} onMove={(move) => send({ type: "move", step, move })}>
            {view.seat === null && !view.result && (
              <button class="plain" onClick={pace.togglePause}>
                {pace.paused ? t("Resume", "再開") : t("Pause", "一時停止")}
              </button>
            )}
          </Actions>
          <Hand />
        </main>
        <aside>
          <div class={picked ? "enlarged picked" : "enlarged"} onClick={() => pick(undefined)}>
            {enlarged ? (
              <Card game={game.name} face={face(enlarged)} />
            ) : (
              <p class="muted">
                {t("Touch a card to read it.", "カードに触れると大きく表示します。")}
              </p>
            )}
          </div>
          <Log />
        </aside>
        {view.result && pace.settled && endingOpen && (
          <Ending token={token} order={order} onClose={() => setEndingOpen(false)} />
        )}
        {piles && (
          <Piles
            game={game.name}
            title={piles.title}
            piles={piles.piles.map((pile) => gather(pile, face))}
            onClose={() => openPiles(undefined)}
          />
        )}
        {rule !== undefined && <Help id={rule} order={order} onClose={() => openRule(undefined)} />}
        {logOpen && (
          <Dialog title={t("Log", "記録")} onClose={() => setLogOpen(false)}>
            <Log />
          </Dialog>
        )}
      </div>
    </TableContext.Provider>
  );
}

function gather(pile: OpenPiles["piles"][number], face: (reference: string) => Face): Pile {
  const { title, cards, ordered } = pile;
  const copies = (reference: string) => cards.filter((other) => other === reference).length;
  const kinds = ordered ? cards : [...new Set(cards)].sort(byNumber);
  return {
    title,
    cards: kinds.map((it) => ({ face: face(it), copies: ordered ? 1 : copies(it) })),
  };
}
