import "./board.css";
import { useTable } from "../table/context";
import { presentationOf } from "./presentation";

/** The far player's side, the middle, and the near player's side. */
export function Board() {
  const { game, view, near } = useTable();
  const { Side, Middle } = presentationOf(game.name);
  return (
    <div class={`board ${game.name}-board`}>
      <Side board={view.board} seat={near ? 0 : 1} place="far" />
      <Middle board={view.board} />
      <Side board={view.board} seat={near} place="near" />
    </div>
  );
}
