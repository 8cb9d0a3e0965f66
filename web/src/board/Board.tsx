import "./board.css";
import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import { fitting } from "../parts/fit";
import { SeatContext, useTable } from "../table/context";
import { presentationOf } from "./presentation";

const useFit = fitting("board");

/** The far player's side, the middle, and the near player's side. `children` lie over them. */
export function Board({ children }: { children: ComponentChildren }) {
  const { game, view, near } = useTable();
  const { Side, Middle } = presentationOf(game.name);
  const { language } = useWords();
  const box = useFit<HTMLDivElement>([view.board, language]);
  const side = (seat: 0 | 1, place: "near" | "far") => (
    <SeatContext.Provider value={seat}>
      <Side board={view.board} seat={seat} place={place} />
    </SeatContext.Provider>
  );
  return (
    <div ref={box} class="board-box">
      {" "}
      <div class={`board ${game.name}-board`}>
        {side(near ? 0 : 1, "far")}
        <Middle board={view.board} />
        {side(near, "near")}
      </div>
      {children}
    </div>
  );
}
