import "./coach.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ladderLink } from "../ladder/rivals";
import { useWords } from "../language";
import type { GameInfo, LessonStep } from "../messages";
import { afterMotion } from "../motion/animations";
import { Page } from "../pages/Page";
import { replaceAddress } from "../parts/history";
import { useInputPause } from "../parts/inputPause";
import { hasOwnerToken } from "../parts/owner";
import { ProblemList } from "../parts/ProblemList";
import { playSound } from "../sound/sounds";
import { useTable } from "../table/context";
import { follow, type Scene } from "../table/scene";
import { Table } from "../table/Table";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";

const FRAME_MS = 900;

const answersInAddress = () => new URLSearchParams(location.hash.split("?")[1]).getAll("a");

function keepInAddress(game: string, answers: string[]) {
  const here = `#/lesson/${game}`;
  const query = new URLSearchParams(answers.map((answer) => ["a", answer])).toString();
  if (location.hash.startsWith(here)) replaceAddress(query ? `${here}?${query}` : here);
}

/** The application keeps nothing: it is sent every answer so far, and says where they lead. */
function useLesson(game: string) {
  const [step, setStep] = useState<LessonStep>();
  const [scene, setScene] = useState<Scene>();
  const [moving, setMoving] = useState(false);
  const answers = useRef<string[]>([]);
  const { run, problems } = useAction();

  async function reach(given: string[]) {
    const next = await call("lessons.step", { game, answers: given });
    const onward = given.length > answers.current.length;
    answers.current = given.slice(0, next.number);
    keepInAddress(game, answers.current);
    const frames = next.wrong ? [] : onward ? next.frames : next.frames.slice(-1);
    if (next.wrong) playSound("wrong");
    setMoving(frames.length > 1);
    for (const [place, frame] of frames.entries()) {
      if (place > 0) await new Promise<void>((resume) => afterMotion(FRAME_MS, resume));
      const shown = { ...frame, step: frame.view.events.length };
      setScene((before) => follow(onward && !next.new_scene ? before : undefined, shown));
    }
    setMoving(false);
    setStep(next);
  }
  /** As far as the address leads, which may be from an older lesson. */
  async function resume() {
    const kept = answersInAddress();
    const reached = await call("lessons.step", { game, answers: kept }).catch(() => undefined);
    answers.current = kept.slice(0, reached?.number ?? 0);
    await reach(answers.current);
  }
  useEffect(() => run(resume), []);
  return {
    step,
    scene,
    moving,
    problems,
    answer: (move: string) => run(() => reach([...answers.current, move])),
    back: () => run(() => reach(answers.current.slice(0, -1))),
  };
}

/** A card left picked would hide a new step's words behind its own refusal. */
function DropCard({ at }: { at: LessonStep }) {
  const { pick } = useTable();
  useLayoutEffect(() => pick(undefined), [at]);
  return null;
}

function FirstGame({ game }: { game: GameInfo }) {
  const { t } = useWords();
  const [rival] = game.rivals;
  return (
    <a class="button primary onward" href={rival ? ladderLink(game, rival) : `#/play/${game.name}`}>
      {rival ? t("Meet your first rival") : t("Play a real game")}
    </a>
  );
}

export function Lesson({ game }: { game: GameInfo }) {
  const { say, t } = useWords();
  const { step, scene, moving, problems, answer, back } = useLesson(game.name);
  useInputPause([step]);
  if (!step || !scene) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const last = step.number === step.steps - 1;
  const reading = !moving && !step.asks;
  return (
    <div class={step.wrong ? "lesson wrong" : "lesson"} data-number={moving ? "" : step.number}>
      <Table
        game={game}
        scene={scene}
        rules={{}}
        onMove={!moving && step.asks ? answer : undefined}
        prompt={
          moving ? scene.fresh.map((it) => say(it.text)).join(" ") : say(step.wrong ?? step.say)
        }
        marked={(!moving && step.marked) || undefined}
        above={<ProblemList problems={problems} />}
        bar={
          <span class="progress" aria-label={t("Step", { context: "lesson" })}>
            {step.number + 1}/{step.steps}
          </span>
        }
        buttons={
          <>
            <DropCard at={step} />
            {step.number > 0 && !moving && (
              <button key="back" class="quiet earlier" onClick={back}>
                {t("Back")}
              </button>
            )}
            {reading && !last && (
              <button key="onward" class="primary onward" onClick={() => answer("")}>
                {t("Next")}
              </button>
            )}
            {reading && last && !hasOwnerToken() && (
              <a class="button primary onward" href={`#/rules/${game.name}`}>
                {t("Read all the rules")}
              </a>
            )}
            {reading && last && hasOwnerToken() && <FirstGame game={game} />}
          </>
        }
      />
    </div>
  );
}
