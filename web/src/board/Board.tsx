import "./board.css";
import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import { fitting } from "../parts/fit";
import { useTable } from "../table/context";
import { presentationOf } from "./presentation";

const useFit = fitting("board");

/** The far player's side, the middle, and the near player's side. `children` lie over them. */
export function Board({ children }: { children: ComponentChildren }) {
  const { game, view, near } = useTable();
  const { Side, Middle } = presentationOf(game.name);
  const { language } = useWords();
  const box = useFit<HTMLDivElement>([view.board, language]);
  return (
    <div ref={box} class="board-box">
      {" "}
      <div class={`board ${game.name}-board`}>
        <Side board={view.board} seat={near ? 0 : 1} place="far" />
        <Middle board={view.board} />
        <Side board={view.board} seat={near} place="near" />
      </div>
      {children}
    </div>
  );
}
