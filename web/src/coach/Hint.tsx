import "./hint.css";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { Hint as HintAnswer, HintOption } from "../messages";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import { fitting } from "../parts/fit";
import { ProblemList } from "../parts/ProblemList";
import { isRated, UnratedWarning } from "../record/Warning";
import { useTable } from "../table/context";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { Chance, Reasons } from "./Advice";

const ROWS = 4; // as many as a phone on its side has room for
const useFit = fitting("reasons");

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
  const [warning, setWarning] = useState(false);
  const { run, busy, problems } = useAction();
  useEffect(() => () => onMark(undefined), []);

  async function ask() {
    setWarning(false);
    setHint(await call("coach.hint", { step }, token));
  }
  function show() {
    pick(undefined);
    setOpen(true);
    if (!hint && !warning) run(async () => ((await isRated(token)) ? setWarning(true) : ask()));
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
      {open && warning && (
        <Confirm
          title={t("Hint")}
          yes={t("Show the hint")}
          onYes={() => run(ask)}
          onClose={() => setOpen(false)}
        >
          <UnratedWarning />
        </Confirm>
      )}
      {open && !warning && (
        <Dialog
          title={t("Your chance to win after each move")}
          kind="hint"
          onClose={() => setOpen(false)}
        >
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
  const [chosen, choose] = useState(options[0]!);
  useEffect(() => onMark(chosen.move), [chosen]);
  const why = useFit<HTMLDivElement>([chosen]);
  const withVerdict = ({ reasons }: HintOption) =>
    reasons.some((it) => say(it.text) === say(verdict.text)) ? reasons : [...reasons, verdict];
  return (
    <>
      <ol class="options" data-columns={Math.min(Math.ceil(options.length / ROWS), 3)}>
        {options.map((option, place) => (
          <li key={option.move} class={option.behind ? "behind" : ""} data-move={option.move}>
            <button aria-pressed={option === chosen} onClick={() => choose(option)}>
              <Chance advice={option} tag={place === 0 ? t("Suggested") : undefined} />
            </button>
          </li>
        ))}
      </ol>
      <div ref={why} class="why-option">
        <Reasons reasons={chosen === options[0] ? withVerdict(chosen) : chosen.reasons} />
      </div>
      <button class="primary" onClick={() => onMove(chosen.move)}>
        {t("Play this move")}
      </button>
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
