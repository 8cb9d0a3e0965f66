import "./adjust.css";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import { useCall } from "../transport/hooks";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { useInputPause } from "../parts/inputPause";
import { UnratedWarning } from "../record/Warning";
import { useTable } from "../table/context";
import { type Adjustment, ChangeNumber, UseDeck, MoveCard } from "./forms";

interface Props {
  token: string;
  rated: boolean;
  /** `step` is the one whose menu it was built from. */
  onPropose: (adjustment: Adjustment, step: number) => void;
  onClose: () => void;
}

/** Builds one adjustment out of what the table says may be done. It knows no rules. */
export function AdjustDialog({ token, rated, onPropose, onClose }: Props) {
  const { say, t } = useWords();
  const { view, step, names } = useTable();
  const seat = view.seat === 1 ? 1 : 0;
  const request = { seat, step }; // with the step, it is asked for again when the game moves on
  const { answer: menu, problems } = useCall("tables.adjustable", request, token);
  const [kind, setKind] = useState("move");
  const [player, setPlayer] = useState<number>(seat);
  const offers = menu?.players[player];
  useInputPause([menu?.step]);

  function propose(adjustment: Adjustment) {
    onPropose({ ...adjustment, player }, menu!.step);
    onClose();
  }

  const kinds = {
    move: t("Move a card"),
    deck: t("Draw, look, shuffle"),
    change: t("Change a number"),
  };
  return (
    <Dialog title={t("Adjust by hand")} kind="adjust" onClose={onClose}>
      <p class="muted">
        {t(
          "For cards whose text is not run for you. A friend must accept each change, and it goes in the log.",
        )}
      </p>
      {rated && <UnratedWarning adjusting />}
      <ProblemList problems={menu?.blocked ? [menu.blocked] : problems} />
      {!menu && problems.length === 0 && <p role="status">{t("Loading…")}</p>}
      {menu && offers && (
        <>
          <div class="pick-one" role="group" aria-label={t("What to do")}>
            {Object.entries(kinds).map(([key, label]) => (
              <button data-kind={key} aria-pressed={kind === key} onClick={() => setKind(key)}>
                {label}
              </button>
            ))}
          </div>
          <div class="pick-one" role="group" aria-label={t("To whom")}>
            {[seat, 1 - seat].map((it) => (
              <button data-player={it} aria-pressed={player === it} onClick={() => setPlayer(it)}>
                {say(names[it]!)}
              </button>
            ))}
          </div>
          {kind === "move" && (
            <MoveCard key={player} offers={offers} faces={menu.faces} onDone={propose} />
          )}
          {kind === "deck" && <UseDeck offers={offers} onDone={propose} />}
          {kind === "change" && <ChangeNumber offers={offers} onDone={propose} />}
        </>
      )}
    </Dialog>
  );
}
