import "../coach/coach.css";
import "./puzzles.css";
import type { GameInfo } from "../messages";
import { PracticeList } from "./PracticeList";
import { PracticeTable } from "./PracticeTable";
import { PuzzleList } from "./PuzzleList";
import { PuzzleTable } from "./PuzzleTable";

/** The `path` is nothing, `today`, a puzzle's number, or `practice` and perhaps a position's key. */
export function Puzzles({ game, path: [what = "", key] }: { game: GameInfo; path: string[] }) {
  if (what === "practice") {
    return key ? <PracticeTable key={key} game={game} kept={key} /> : <PracticeList game={game} />;
  }
  if (what === "today" || /^\d{1,9}$/.test(what)) {
    return <PuzzleTable key={what} game={game} number={what === "today" ? null : Number(what)} />;
  }
  return <PuzzleList game={game} />;
}
