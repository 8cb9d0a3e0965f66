import { useEffect, useState } from "preact/hooks";
import { tr, useWords } from "../language";
import type { GameInfo, LabJob, Translated } from "../messages";
import { ON_SITE } from "../onSite";
import { Confirm } from "../parts/Confirm";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { QUESTIONS } from "./questions";
import { ReportView } from "./ReportView";

const POLL_MS = 700;
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

const STATES: Record<LabJob["state"], Translated> = {
  waiting: tr("Waiting for its turn"),
  running: tr("Running"),
  stopping: tr("Stopping"),
  stopped: tr("Stopped"),
  interrupted: tr("Cut short"),
  done: tr("Done"),
  failed: tr("Failed"),
};

const isUnderWay = (job: LabJob) => ["waiting", "running", "stopping"].includes(job.state);

/** Asks again for as long as something is going on. */
function usePolling(got: { fresh: boolean; refresh: () => void }, jobs: LabJob[]) {
  const again = got.fresh && jobs.some(isUnderWay);
  useEffect(() => {
    const timer = again ? setTimeout(got.refresh, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [again]);
}

function useDeckNames() {
  const { say, t } = useWords();
  return ({ decks, question: { kind } }: LabJob) => {
    const [first, ...others] = decks.map(say);
    const between = t(", ");
    return kind === "league" || kind === "rulings"
      ? [first, ...others].join(between)
      : `${first} ${t("against")} ${others.join(between)}`;
  };
}

export function Jobs({ game }: { game: GameInfo }) {
  const { language, say, t } = useWords();
  const deckNames = useDeckNames();
  const got = useCall("lab.listing", {});
  const jobs = got.answer?.jobs.filter((it) => it.question.game === game.name) ?? [];
  const unreadable = got.answer?.unreadable ?? [];
  usePolling(got, jobs);
  const when = (job: LabJob) => new Date(job.made * 1000).toLocaleString(language, WHEN);
  if (jobs.length + unreadable.length === 0) return null;
  return (
    <section class="sheet stack lab">
      <h2>{t("Your jobs")}</h2>
      {unreadable.map((job) => (
        <div class="stack unreadable" key={job.id}>
          <ProblemList problems={job.problems} />
          <Delete id={job.id} label={t("Delete that file")} onDeleted={got.refresh} />
        </div>
      ))}
      {jobs.map((job) => (
        <a class="button job" key={job.id} href={`#/lab/${game.name}/job/${job.id}`}>
          <span>
            {say(QUESTIONS[job.question.kind].title)}{" "}
            <span class="muted">
              {deckNames(job)} · {when(job)}
            </span>
          </span>
          <span class={isUnderWay(job) || job.state === "interrupted" ? "warning" : "muted"}>
            {say(STATES[job.state])}
          </span>
        </a>
      ))}
    </section>
  );
}

function Delete({ id, label, onDeleted }: { id: string; label: string; onDeleted: () => void }) {
  const { t } = useWords();
  const { run, problems } = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <div class="row">
      <button name="delete" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm
          title={t("Delete this job?")}
          yes={t("Delete", { context: "list" })}
          onYes={() => run(() => call("lab.delete", { job: id }).then(onDeleted))}
          onClose={() => setAsking(false)}
        >
          <p>{t("Its report and its games cannot be brought back.")}</p>
          <ProblemList problems={problems} />
        </Confirm>
      )}
    </div>
  );
}

function PlayOn({ job, onStarted }: { job: LabJob; onStarted: () => void }) {
  const { t } = useWords();
  const { run, busy, problems } = useAction();
  const [done, all] = [job.played, job.planned].map((count) => count.toLocaleString("en"));
  const cut = t("Fudaba was closed during this job. ");
  const rest =
    job.played > 0
      ? t("It goes on from {done} of {all} games.", { done, all })
      : t("You can start it again.");
  const more = t("For a narrower margin, add up to five minutes of games to those already played.");
  return (
    <section class="sheet stack">
      <p>
        {job.state === "interrupted" && cut}
        {job.state === "done" ? more : rest}
      </p>
      <ProblemList problems={problems} />
      <button
        name="play-on"
        aria-disabled={busy}
        onClick={() => run(() => call("lab.play_on", { job: job.id }).then(onStarted))}
      >
        {t("Play on")}
      </button>
    </section>
  );
}

export function JobPage({ game, id }: { game: GameInfo; id: string }) {
  const { say, t } = useWords();
  const deckNames = useDeckNames();
  const got = useCall("lab.open", { job: id });
  const { answer, problems, refresh } = got;
  const job = answer?.job;
  usePolling(got, job ? [job] : []);
  const back = `#/lab/${game.name}/${job?.question.kind ?? ""}`;
  const playOn = job && !isUnderWay(job) && <PlayOn job={job} onStarted={refresh} />;
  return (
    <div class="stack lab" data-state={job?.state}>
      <div class="row">
        <a class="button" href={back}>
          {t("← Deck lab")}
        </a>
      </div>
      <ProblemList problems={[...problems, ...(job?.problems ?? [])]} />
      {job && (
        <div>
          <h1>{say(QUESTIONS[job.question.kind].title)}</h1>
          <p class="muted">{deckNames(job)}</p>
        </div>
      )}
      {job && isUnderWay(job) && <Progress job={job} />}
      {answer?.report ? (
        <ReportView job={answer.job} report={answer.report} drawings={answer.drawings}>
          {playOn}
        </ReportView>
      ) : (
        playOn
      )}
      {(job ? !isUnderWay(job) : problems.length > 0) && (
        <Delete id={id} label={t("Delete this job")} onDeleted={() => (location.hash = back)} />
      )}
    </div>
  );
}

function Progress({ job }: { job: LabJob }) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const { played, planned, screening, seconds_left } = job;
  const [done, all] = [played, planned].map((count) => count.toLocaleString("en"));
  const minutes = Math.round((seconds_left ?? 0) / 60);
  const hours = Math.round(minutes / 60);
  const left =
    minutes < 1
      ? t("Under a minute left")
      : minutes < 120
        ? t("About {minutes} min left", { minutes })
        : t("About {hours} hours left", { hours });
  return (
    <section class="sheet stack">
      <h2 aria-live="polite">{say(STATES[job.state])}</h2>
      {played > 0 ? <progress value={played} max={planned} /> : <progress />}
      {played > 0 && (
        <p class="row">
          <span>{t("{done} of {all} games", { done, all })}</span>
          {screening && <span class="muted">{t("Choosing candidates")}</span>}
          {seconds_left !== null && <span class="muted">{left}</span>}
        </p>
      )}
      <p class="muted">
        {ON_SITE
          ? t("It goes on while Fudaba stays open in this tab, and gives way to any game.")
          : t("It goes on if you leave this page, and gives way to any game that is being played.")}
      </p>
      <ProblemList problems={problems} />
      <button
        name="cancel"
        aria-disabled={job.state === "stopping"}
        onClick={() => run(() => call("lab.stop", { job: job.id }))}
      >
        {t("Stop, and see the results so far")}
      </button>
    </section>
  );
}
