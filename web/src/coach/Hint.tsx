import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { Hint as HintAnswer, HintOption } from "../messages";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { useTable } from "../table/context";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { Chance, Reasons } from "./Advice";

interface Props {
  token: string;
  step: number;
  onMark: (move?: string) => void;
  onMove: (move: string) => void;
}

/** A button for the table, wherever there is a choice to make. */
export function Hint(props: Props) {
  const { view } = useTable();
  return view.options.length > 1 ? <HintAtStep key={props.step} {...props} /> : null;
}

function HintAtStep({ token, step, onMark, onMove }: Props) {
  const { t } = useWords();
  const { pick } = useTable();
  const [hint, setHint] = useState<HintAnswer>();
  const [open, setOpen] = useState(false);
  const { run, busy, problems } = useAction();
  useEffect(() => () => onMark(undefined), []);

  function show() {
    pick(undefined);
    setOpen(true);
    if (!hint) run(() => call("coach.hint", { step }, token).then(setHint));
  }
  function play(move: string) {
    setOpen(false);
    onMove(move);
  }

  return (
    <>
      <button class="ask-hint" onClick={show}>
        {t("Hint")}
      </button>
      {open && (
        <Dialog title={t("Hint")} kind="hint" onClose={() => setOpen(false)}>
          <ProblemList problems={problems} />
          {busy && <p role="status">{t("Thinking…")}</p>}
          {hint && <Options hint={hint} onMark={onMark} onMove={play} />}
        </Dialog>
      )}
    </>
  );
}

function Options({ hint, onMark, onMove }: { hint: HintAnswer } & Omit<Props, "token" | "step">) {
  const { say, t } = useWords();
  const { options, verdict, games } = hint;
  const [chosen, choose] = useState(options[0]!.move);
  useEffect(() => onMark(chosen), [chosen]);
  const withVerdict = ({ reasons }: HintOption) =>
    reasons.some((it) => say(it.text) === say(verdict.text)) ? reasons : [...reasons, verdict];
  return (
    <>
      <p class="muted">{t("Your chance to win after each move")}</p>
      <ol class="options">
        {options.map((option, place) => (
          <li key={option.move} class={option.behind ? "behind" : ""} data-move={option.move}>
            <button aria-expanded={option.move === chosen} onClick={() => choose(option.move)}>
              <Chance advice={option} tag={place === 0 ? t("Suggested") : undefined} />
            </button>
            {option.move === chosen && (
              <div class="stack">
                <Reasons reasons={place === 0 ? withVerdict(option) : option.reasons} />
                <button class="primary" onClick={() => onMove(option.move)}>
                  {t("Play this move")}
                </button>
              </div>
            )}
          </li>
        ))}
      </ol>
      <p class="muted">
        {t(
          "Estimated from {games} imagined games for each move. The coach sees only what you see.",
          { games },
        )}{" "}
        {hint.guessed &&
          t("The opponent's deck is a guess, so the chances may all be higher or all be lower. ")}
        {hint.cut_short && t("The time limit cut the search short.")}
      </p>
    </>
  );
}
