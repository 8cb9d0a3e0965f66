import "./coach.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../transport/calls";
import { useWords } from "../language";
import { Page } from "../pages/Page";
import { useAction } from "../parts/answers";
import { hasOwnerToken } from "../parts/guests";
import { ProblemList } from "../parts/ProblemList";
import type { Game } from "../protocol";
import { useTable } from "../table/context";
import { follow, type Scene } from "../table/scene";
import { Table } from "../table/Table";
import type { LessonStep } from "./shapes";

const FRAME_MS = 900;
const DOUBLE_TAP_MS = 400;

/** The server keeps nothing: it is sent every answer so far, and says where they lead. */
function useLesson(game: string) {
  const [step, setStep] = useState<LessonStep>();
  const [scene, setScene] = useState<Scene>();
  const [moving, setMoving] = useState(false);
  const answers = useRef<string[]>([]);
  const { run, problems } = useAction();

  async function reach(given: string[]) {
    const next = (await call("lessons.step", { game, answers: given })) as unknown as LessonStep;
    const onward = given.length > answers.current.length;
    answers.current = given.slice(0, next.number);
    const frames = next.wrong ? [] : onward ? next.frames : next.frames.slice(-1);
    setMoving(frames.length > 1);
    for (const [place, frame] of frames.entries()) {
      if (place > 0) await new Promise((resume) => setTimeout(resume, FRAME_MS));
      const shown = { ...frame, step: frame.view.events.length };
      setScene((before) => follow(onward && !next.new_scene ? before : undefined, shown));
    }
    setMoving(false);
    setStep(next);
  }
  useEffect(() => run(() => reach([])), []);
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

export function Lesson({ game }: { game: Game }) {
  const { say, t } = useWords();
  const { step, scene, moving, problems, answer, back } = useLesson(game.name);
  const [rested, setRested] = useState<LessonStep>();
  useEffect(() => {
    scrollTo(0, document.documentElement.scrollHeight); // a short phone must show the words
    const timer = setTimeout(() => setRested(step), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  if (!step || !scene) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const last = step.number === step.steps - 1;
  const reading = !moving && !step.asks;
  const onward = () => rested === step && answer("");
  return (
    <div
      class={step.wrong ? "lesson wrong" : "lesson"}
      data-number={moving ? "" : step.number}
      data-resting={rested !== step}
    >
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
              <button key="onward" class="primary onward" onClick={onward}>
                {t("Next")}
              </button>
            )}
            {reading && last && !hasOwnerToken() && (
              <a class="button primary onward" href={`#/rules/${game.name}`}>
                {t("Read all the rules")}
              </a>
            )}
            {reading && last && hasOwnerToken() && (
              <a class="button primary onward" href={`#/play/${game.name}`}>
                {t("Play a real game")}
              </a>
            )}
          </>
        }
      />
    </div>
  );
}
