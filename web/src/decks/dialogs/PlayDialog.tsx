import { useState } from "preact/hooks";
import { useWords } from "../../language";
import { LEVELS } from "../../levels";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { useRemembered } from "../../remember";
import { call } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { usePoolCall, usePool } from "../pool";
import { Select } from "./Select";

export function PlayDialog({ deck, onClose }: { deck: string; onClose: () => void }) {
  const { say, t } = useWords();
  const { source } = usePool();
  const { answer: listing } = usePoolCall("decks.listing", {});
  const { busy, problems, run } = useAction();
  const level = useRemembered("level", Object.keys(LEVELS), "normal");
  const [chosen, choose] = useState("");
  const rivals = [...(listing?.starters ?? []), ...(listing?.saved ?? [])].filter((it) => it.legal);
  const rival = chosen || (rivals.find((it) => it.id !== deck)?.id ?? deck);
  async function start() {
    const { token } = await call("tables.open", {
      ...source,
      decks: [deck, rival],
      bots: [null, level[0]],
    });
    location.hash = `#/table/${token}`;
  }
  return (
    <Dialog title={t("Play this deck")} onClose={onClose}>
      <Select
        name="rival"
        title={t("The computer's deck")}
        choices={rivals.map(({ id, name }) => [id, say(name)])}
        chosen={[rival, choose]}
      />
      <Select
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
