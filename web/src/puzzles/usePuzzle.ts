import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleInPlay } from "../messages";
import { afterMotion } from "../motion/animations";
import { follow, type Scene } from "../table/scene";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { localDay } from "./day";

const FRAME_MS = 1000;

/** The application is sent every move of this try, and says where they lead. */
export function usePuzzle(game: string, number: number | null) {
  const [day] = useState(localDay); // a puzzle begun before midnight is still that day's
  const [puzzle, setPuzzle] = useState<PuzzleInPlay>();
  const [scene, setScene] = useState<Scene>();
  const asked = useRef({ moves: [] as string[], shown: false });
  const { run, busy, problems } = useAction();

  async function reach(moves: string[], shown: boolean) {
    const reached = await call("puzzles.play", { game, number, day, moves, shown });
    asked.current = { moves, shown };
    const { frames, verdict } = reached.step;
    for (const frame of frames) {
      const next = { ...frame, step: frame.view.events.length };
      // What led to the puzzle is in the log, but is no news.
      setScene((before) =>
        moves.length ? follow(before, next) : { ...follow(undefined, next), fresh: [] },
      );
      if (verdict !== "open" || frame !== frames.at(-1))
        await new Promise<void>((resume) => afterMotion(FRAME_MS, resume));
    }
    setPuzzle(reached);
  }
  useEffect(() => run(() => reach([], false)), []);
  return {
    day,
    puzzle,
    scene,
    busy,
    problems,
    begun: asked.current.moves.length > 0,
    play: (move: string) => run(() => reach([...asked.current.moves, move], asked.current.shown)),
    restart: () => run(() => reach([], false)),
    showAnswer: () => run(() => reach([], true)),
  };
}
