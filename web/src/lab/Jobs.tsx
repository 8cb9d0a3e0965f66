import { useEffect } from "preact/hooks";
import { ask } from "../api";
import { text, useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import type { Game, Text } from "../protocol";
import { QUESTIONS } from "./questions";
import { ReportView } from "./ReportView";
import type { Job } from "./shapes";

const POLL_MS = 700;
const SETTLING_SECONDS = 3; // before which the pace says little

const STATES: Record<Job["state"], Text> = {
  waiting: text("Waiting for its turn", "順番待ち"),
  running: text("Running", "実験中"),
  stopping: text("Stopping", "中止しています"),
  stopped: text("Stopped", "中止"),
  done: text("Done", "完了"),
  failed: text("Failed", "失敗"),
};

const isUnderWay = (job: Job) => ["waiting", "running", "stopping"].includes(job.state);

/** Asks again for as long as something is going on. */
function useFollowed<T>(path: string, goesOn: (answer: T) => boolean) {
  const got = useAnswer<T>(path);
  const again = got.fresh && got.answer !== undefined && goesOn(got.answer);
  useEffect(() => {
    const timer = again ? setTimeout(got.refresh, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [again]);
  return got;
}

function useDeckNames() {
  const { say, t } = useWords();
  return ({ decks, ask: { kind } }: Job) => {
    const [first, ...others] = decks.map(say);
    const between = t(", ", "、");
    return kind === "league" || kind === "rulings"
      ? [first, ...others].join(between)
      : `${first} ${t("against", "対")} ${others.join(between)}`;
  };
}

export function Jobs({ game }: { game: Game }) {
  const { say, t } = useWords();
  const deckNames = useDeckNames();
  const { answer } = useFollowed<Job[]>("lab", (jobs) => jobs.some(isUnderWay));
  const jobs = answer?.filter((job) => job.ask.game === game.name) ?? [];
  if (jobs.length === 0) return null;
  return (
    <section class="sheet stack lab">
      <h2>{t("Your jobs", "これまでの実験")}</h2>
      {jobs.map((job) => (
        <a class="button job" href={`#/lab/${game.name}/job/${job.id}`}>
          <span>
            {say(QUESTIONS[job.ask.kind].title)} <span class="muted">{deckNames(job)}</span>
          </span>
          <span class={isUnderWay(job) ? "warning" : "muted"}>{say(STATES[job.state])}</span>
        </a>
      ))}
      <p class="muted">
        {t(
          "Reports last until Fudaba is closed. Download any that you want to keep.",
          "結果が残るのは Fudaba を閉じるまでです。残したいものはダウンロードしてください。",
        )}
      </p>
    </section>
  );
}

export function JobPage({ game, id }: { game: Game; id: string }) {
  const { say, t } = useWords();
  const deckNames = useDeckNames();
  const { answer: job, problems } = useFollowed<Job>(`lab/${encodeURIComponent(id)}`, isUnderWay);
  return (
    <div class="stack lab" data-state={job?.state}>
      <div class="row">
        <a class="button" href={`#/lab/${game.name}/${job?.ask.kind ?? ""}`}>
          {t("← Deck lab", "← デッキ研究室")}
        </a>
      </div>
      <ProblemList problems={[...problems, ...(job?.problems ?? [])]} />
      {job && (
        <div>
          <h1>{say(QUESTIONS[job.ask.kind].title)}</h1>
          <p class="muted">{deckNames(job)}</p>
        </div>
      )}
      {job && isUnderWay(job) && <Progress job={job} />}
      {job?.report && <ReportView job={job} report={job.report} />}
      {job?.state === "stopped" && !job.report && <p>{say(STATES.stopped)}</p>}
    </div>
  );
}

function Progress({ job }: { job: Job }) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const { played, planned, seconds } = job;
  const [done, all] = [played, planned].map((count) => count.toLocaleString("en"));
  const minutes = Math.round(((planned - played) * seconds) / played / 60);
  const hours = Math.round(minutes / 60);
  const left =
    minutes < 1
      ? t("Under a minute left", "あと1分以内")
      : minutes < 120
        ? t(`About ${minutes} min left`, `あと約${minutes}分`)
        : t(`About ${hours} hours left`, `あと約${hours}時間`);
  return (
    <section class="sheet stack">
      <h2 aria-live="polite">{say(STATES[job.state])}</h2>
      {played > 0 ? <progress value={played} max={planned} /> : <progress />}
      {played > 0 && (
        <p class="row">
          <span>{t(`${done} of ${all} games`, `${all}戦中 ${done}戦`)}</span>
          {seconds > SETTLING_SECONDS && <span class="muted">{left}</span>}
        </p>
      )}
      <p class="muted">
        {t(
          "It goes on if you leave this page, and gives way to any game that is being played.",
          "このページを離れても実験は続きます。対戦中はそちらを優先するので、あそびながら待てます。",
        )}
      </p>
      <ProblemList problems={problems} />
      <button
        name="cancel"
        aria-disabled={job.state === "stopping"}
        onClick={() => run(() => ask(`lab/${job.id}/cancel`, {}))}
      >
        {t("Stop, and see the results so far", "中止して、ここまでの結果を見る")}
      </button>
    </section>
  );
}
