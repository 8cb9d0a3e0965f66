import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BUILT_IN } from "../decks/pool";
import { useWords } from "../language";
import type { LabDeck, LabJob, LabReport, LabTable, Translated } from "../messages";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";
import { call, download } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { Count } from "./fields";

interface Props {
  job: LabJob;
  report: LabReport;
  drawings: Translated[];
  children: ComponentChildren;
}

/** In an <img>, even a drawing from a tampered file can run nothing. */
const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The children follow the findings. */
export function ReportView({ job, report, drawings, children }: Props) {
  const { language, say, t } = useWords();
  const { run, problems } = useAction();
  const fetched = (form: "html" | "json") => () =>
    run(() => call("lab.download", { job: job.id, language, form }).then(download));
  return (
    <>
      <section class="sheet stack findings">
        {report.findings.map((finding) => (
          <p>{say(finding)}</p>
        ))}
      </section>
      {report.deck && <SaveDeck job={job} deck={report.deck} />}
      {children}
      <div class="plots">
        {report.plots.map(
          (title, place) =>
            drawings[place] && (
              <figure class="sheet stack">
                <h2>{say(title)}</h2>
                <img src={addressOf(say(drawings[place]))} alt={say(title)} />
              </figure>
            ),
        )}
      </div>
      {report.tables.map((table) => (
        <Figures table={table} />
      ))}
      <div class="muted">
        {report.notes.map((note) => (
          <p>{say(note)}</p>
        ))}
      </div>
      {report.games > report.screened && <Watch job={job} report={report} />}
      <ProblemList problems={problems} />
      <div class="row">
        <button name="html" onClick={fetched("html")}>
          {t("Download the report")}
        </button>
        <button name="json" onClick={fetched("json")}>
          {t("Figures as JSON")}
        </button>
      </div>
    </>
  );
}

function Figures({ table }: { table: LabTable }) {
  const { say } = useWords();
  const kind = (column: number) => (column < table.words ? "words" : "number");
  return (
    <section class="sheet stack">
      <h2>{say(table.title)}</h2>
      <div class="sideways" tabIndex={0} role="region" aria-label={say(table.title)}>
        <table>
          <thead>
            <tr>
              {table.header.map((heading, column) => (
                <th class={kind(column)}>{say(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row) => (
              <tr>
                {row.map((cell, column) => (
                  <td class={kind(column)}>{say(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Watch({ job, report: { games, screened } }: { job: LabJob; report: LabReport }) {
  const { t } = useWords();
  const first = screened + 1;
  const [number, setNumber] = useState(String(first));
  const open = () => (location.hash = `#/replay/lab-${job.id}-${Number(number)}`);
  return (
    <Form kind="sheet row inline" onSubmit={open}>
      <Count
        name="number"
        label={t("Watch a game ({first} to {games})", { first, games })}
        least={first}
        most={games}
        value={number}
        onChange={setNumber}
      />
      <button name="watch">{t("Open the replay")}</button>
    </Form>
  );
}

function SaveDeck({ job, deck }: { job: LabJob; deck: LabDeck }) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const [typed, setTyped] = useState<string>();
  const [saved, setSaved] = useState("");
  const { game, card_set, rules } = job.question;
  const name = typed ?? say(deck.name);
  async function save() {
    const source = { game, card_set, rules };
    setSaved((await call("decks.save", { source, deck: { ...deck, name } })).name);
  }
  if (saved) {
    const editor = `#/decks/${game}/${card_set || BUILT_IN}/edit/${encodeURIComponent(saved)}`;
    return (
      <section class="sheet row saved" role="status">
        {t("Saved as “{saved}”.", { saved })}
        <a class="button" href={editor}>
          {t("Open the deck")}
        </a>
      </section>
    );
  }
  return (
    <Form kind="sheet stack" onSubmit={() => run(save)}>
      <div class="row inline">
        <label class="labelled">
          {t("Name of the new deck")}
          <input type="text" value={name} onInput={(it) => setTyped(it.currentTarget.value)} />
        </label>
        <button class="primary" name="save">
          {t("Save as a new deck")}
        </button>
      </div>
      <ProblemList problems={problems} />
    </Form>
  );
}
