import { useEffect, useState } from "preact/hooks";
import type { GameInfo, Rival } from "../messages";
import { Speech } from "./Speech";

const GREETING_MS = 4500;

interface Props {
  game: GameInfo;
  rival: Rival;
  step: number;
}

/** Over a table that has just been dealt, until it has been read or the player does anything. */
export function Greeting({ game, rival, step }: Props) {
  const [shown, setShown] = useState(step === 0);
  useEffect(() => {
    const over = new AbortController();
    const hide = () => setShown(false);
    const timer = setTimeout(hide, GREETING_MS);
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, hide, over);
    return () => (clearTimeout(timer), over.abort());
  }, []);
  if (!shown) return null;
  return (
    <div class="rival-greeting" role="status">
      <Speech game={game} rival={rival} line={rival.greeting} />
    </div>
  );
}
