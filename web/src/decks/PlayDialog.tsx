import { useState } from "preact/hooks";
import { openTable } from "../api";
import { useWords } from "../language";
import { LEVELS } from "../levels";
import { useAction } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Order } from "../protocol";
import { useRemembered } from "../remember";
import { useAsked, useBench } from "./bench";
import { Choice } from "./Choice";
import type { Shelved } from "./shapes";

export function PlayDialog({ deck, onClose }: { deck: string; onClose: () => void }) {
  const { say, t } = useWords();
  const { game, inSet } = useBench();
  const { answer: shelf } = useAsked<Shelved>("shelf");
  const { busy, problems, run } = useAction();
  const level = useRemembered("level", Object.keys(LEVELS), "normal");
  const [chosen, choose] = useState("");
  const rivals = [...(shelf?.starters ?? []), ...(shelf?.saved ?? [])].filter((it) => it.legal);
  const rival = chosen || (rivals.find((it) => it.id !== deck)?.id ?? deck);
  const seats: Pick<Order, "decks" | "bots"> = { decks: [deck, rival], bots: [null, level[0]] };
  const start = () => openTable({ ...inSet({}), game: game.name, ...seats });
  return (
    <Dialog title={t("Play this deck")} onClose={onClose}>
      <Choice
        name="rival"
        title={t("The computer's deck")}
        choices={rivals.map(({ id, name }) => [id, say(name)])}
        chosen={[rival, choose]}
      />
      <Choice
        name="level"
        title={t("Level")}
        choices={Object.entries(LEVELS).map(([key, label]) => [key, say(label)])}
        chosen={level}
      />
      <ProblemList problems={problems} />
      <button class="primary" name="start" aria-disabled={busy} onClick={() => run(start)}>
        {t("Start the game")}
      </button>
    </Dialog>
  );
}
