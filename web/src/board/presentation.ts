import type { ComponentType } from "preact";
import type { Face, MoveOption, SeatView, Translated } from "../messages";
import { SHARED_EFFECTS, type Effect } from "../motion/schedule";
import { Board } from "./Board";

export interface SideProps<GameBoard> {
  board: GameBoard;
  seat: 0 | 1;
  /** The near side is drawn at the bottom. */
  place: "near" | "far";
}

/** How one game is drawn. Each folder under games/ exports one as `presentation` from its index. */
export interface Presentation<GameBoard, GameFace> {
  /** The card's colour class, its marks over the picture, and the lines under its name. */
  frame?: (face: GameFace) => string;
  Marks: ComponentType<{ face: GameFace }>;
  Lines?: ComponentType<{ face: GameFace }>;
  /** The card's main values, for a screen reader. */
  describe: (face: GameFace) => Translated;
  /** Each player's part of the board, and what lies between the two. */
  Side: ComponentType<SideProps<GameBoard>>;
  Middle: ComponentType<{ board: GameBoard }>;
  /** What is being asked of the seat to move. Where it has only one option, this says why. */
  prompt: (board: GameBoard, canPlayCard: boolean, view: SeatView) => Translated;
  /** Kinds of event that start a part of the log, that stay longer on show, and that are no news. */
  headings?: string[];
  lingering?: string[];
  routine?: string[];
  /** What the game's own kinds of event move and sound. Played cards move without it. */
  effects?: Record<string, Effect>;
}

const modules = import.meta.glob<Presentation<unknown, Face>>("../games/*/index.tsx", {
  eager: true,
  import: "presentation",
});

const byPath = new Map(Object.entries(modules).map(([path, own]) => [path, complete(own)]));

/** Adds what all games share: the board's order, and the events of card effects. */
function complete(own: Presentation<unknown, Face>) {
  const playsCard = (option: MoveOption) => option.card !== null;
  return {
    ...own,
    Board,
    prompt: (view: SeatView) => own.prompt(view.board, view.options.some(playsCard), view),
    effects: { ...SHARED_EFFECTS, ...own.effects },
    headings: own.headings ?? [],
    lingering: [...(own.lingering ?? []), "reveal-hand", "reveal-deck", "look"],
    routine: [...(own.routine ?? []), "shuffle", "accept"],
  };
}

export function presentationOf(game: string) {
  const presentation = byPath.get(`../games/${game}/index.tsx`);
  if (!presentation) throw new Error(`no board for the game ${game}`);
  return presentation;
}
