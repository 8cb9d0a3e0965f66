import "./table.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rivalOf } from "../ladder/rivals";
import { LanguageSwitch, same, useWords } from "../language";
import { presentationOf } from "../board/presentation";
import { Card } from "../parts/cards/Card";
import { Dialog } from "../parts/Dialog";
import { gather, Piles } from "../parts/cards/Piles";
import { useBackCloses } from "../parts/history";
import { useInputPause } from "../parts/inputPause";
import type { GameInfo, RuleRefusal, Translated } from "../messages";
import { Motion } from "../motion/Motion";
import { MuteButton } from "../sound/MuteButton";
import { Actions } from "./parts/Actions";
import { TableContext, type OpenPiles, type Picked, type Table as Shared } from "./context";
import { useKeptFocus } from "./parts/focus";
import { Hand, Offer, OfferSwitch } from "./parts/Hand";
import { Help } from "./parts/Help";
import { Log } from "./parts/Log";
import type { Scene } from "./scene";
import { seatNames } from "./seats";

const NOTHING = same("");

interface Props {
  game: GameInfo;
  scene: Scene;
  /** The rule options that the game is played under. */
  rules: Record<string, string>;
  names?: [Translated, Translated];
  /** A seat whose bot is a rival has that rival's name and portrait. */
  bots?: (string | null)[];
  captions?: [Translated, Translated];
  /** A word beside a name, such as "away". */
  signs?: Shared["signs"];
  /** The seat drawn at the bottom, if not the view's own. */
  near?: 0 | 1;
  /** Without it the table is only looked at, and offers no move. */
  onMove?: (move: string) => void;
  /** The view's one option plays itself after so long. */
  automaticMs?: number;
  /** The cards move faster. */
  fast?: boolean;
  refusal?: RuleRefusal;
  /** Said in place of what is being asked. */
  prompt?: string;
  /** A word before the news. */
  remark?: string;
  /** A move whose card or button is pointed out. */
  marked?: string;
  /** Where the icon leads, or null for a visitor who has nowhere else to go. */
  home?: string | null;
  onMenu?: () => void;
  /** Slots, in which `useTable` works: in the top bar, for the far player's cards, over the board,
   * among the buttons of the moves, and under the hand. `children` are for dialogs. */
  bar?: ComponentChildren;
  farHand?: ComponentChildren;
  above?: ComponentChildren;
  buttons?: ComponentChildren;
  below?: ComponentChildren;
  children?: ComponentChildren;
}

/** Shows any scene, wherever it comes from: a game being played, a replay or a lesson. */
export function Table({ game, scene, onMove, home = "#/", ...props }: Props) {
  const { say, t } = useWords();
  const { step } = scene;
  const view = onMove ? scene.view : { ...scene.view, options: [] };
  const { Board } = presentationOf(game.name);
  const [touched, pick] = useState<Picked>();
  const [hovered, hover] = useState<string>();
  const [piles, openPiles] = useState<OpenPiles>();
  const [rule, openRule] = useState<string>();
  const [logOpen, setLogOpen] = useState(false);
  const [offerHiddenAt, hideOfferAt] = useState<number>();
  const offerHidden = offerHiddenAt === step;
  const picked = touched && touched.reference in scene.faces ? touched : undefined;
  useKeptFocus([step, picked, !onMove]);
  useInputPause([view.seat]);
  useBackCloses(() => pick(undefined), !!picked);
  useLayoutEffect(() => {
    // What one seat was reading is not for the next.
    for (const forget of [pick, hover, openPiles]) forget(undefined);
  }, [view.seat]);

  const face = (reference: string) => scene.faces[reference]!;
  const rivals = (props.bots ?? []).map((bot) => rivalOf(game, bot));
  const names = props.names ?? seatNames(view.seat);
  const table: Shared = {
    ...scene,
    view,
    game,
    face,
    near: props.near ?? (view.seat === 1 ? 1 : 0),
    names: [rivals[0]?.name ?? names[0], rivals[1]?.name ?? names[1]],
    rivals,
    captions: props.captions ?? [NOTHING, NOTHING],
    signs: props.signs ?? [],
    marked: props.marked,
    picked,
    pick,
    hover,
    openPiles,
    openRule,
  };
  const enlarged = scene.faces[picked?.reference ?? hovered ?? ""];
  const icon = <img src="icon.svg" alt="" width={28} height={28} />;

  function dropCard(event: KeyboardEvent) {
    if (event.key !== "Escape" || document.querySelector("dialog")) return;
    document.querySelector<HTMLElement>(".table-card[aria-pressed=true]")?.focus();
    pick(undefined);
  }

  return (
    <TableContext.Provider value={table}>
      <Motion fast={props.fast}>
        <div class="table" data-game={game.name} data-step={step} onKeyDown={dropCard}>
          <header class="bar">
            {home === null ? (
              <span class="brand">{icon}</span>
            ) : (
              <a class="button quiet" href={home} aria-label={t("Back")}>
                {icon}
              </a>
            )}
            <h1 class="wide">{say(game.title)}</h1>
            {props.bar}
            <button class="quiet narrow-only" onClick={() => setLogOpen(true)}>
              {t("Log")}
            </button>
            <button class="quiet" onClick={() => openRule("")}>
              {t("Rules")}
            </button>
            <LanguageSwitch />
            <MuteButton />
            {props.onMenu && (
              <button class="quiet" name="menu" aria-label={t("Menu")} onClick={props.onMenu}>
                <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
                  <path d="M2 4h16M2 10h16M2 16h16" stroke="currentColor" stroke-width="2" />
                </svg>
              </button>
            )}
          </header>
          <main>
            <div class="far-hand">{props.farHand}</div>
            <div class="board-column">
              {props.above}
              <Board>
                <Offer hidden={offerHidden} />
              </Board>
            </div>
            <Actions
              refusal={props.refusal}
              message={props.prompt}
              remark={props.remark}
              onMove={onMove}
              automaticMs={props.automaticMs}
            >
              <OfferSwitch
                hidden={offerHidden}
                onSwitch={() => hideOfferAt(offerHidden ? undefined : step)}
              />
              {props.buttons}
            </Actions>
            <Hand />
            <div class="under-hand">{props.below}</div>
          </main>
          <aside>
            <div class={picked ? "enlarged picked" : "enlarged"} onClick={() => pick(undefined)}>
              {enlarged ? (
                <Card game={game.name} face={enlarged} enlarged />
              ) : (
                <p class="muted">{t("Touch a card to read it.")}</p>
              )}
            </div>
            <Log />
          </aside>
          {props.children}
          {piles && (
            <Piles
              game={game.name}
              title={piles.title}
              piles={piles.piles.map((pile) => gather(pile, scene.faces))}
              onClose={() => openPiles(undefined)}
            />
          )}
          {rule !== undefined && (
            <Help id={rule} rules={props.rules} onClose={() => openRule(undefined)} />
          )}
          {logOpen && (
            <Dialog title={t("Log")} onClose={() => setLogOpen(false)}>
              <Log />
            </Dialog>
          )}
        </div>
      </Motion>
    </TableContext.Provider>
  );
}
