import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, OpenedSetFile, SetFileChoices, SetFilePlan } from "../messages";
import { ProblemList } from "../parts/ProblemList";
import { Questions } from "../sets/import/Questions";
import { tallyOf } from "../sets/labels";
import { Changes } from "../sets/parts/Changes";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { Lines, Progress } from "./parts";

type Choices = Required<SetFileChoices>;

interface Props {
  transfer: string;
  about: OpenedSetFile;
  game: GameInfo;
}

const UNDECIDED = { left_out: [], answers: {}, match_by: null };

export function SetFilePreview({ transfer, about, game }: Props) {
  const { say, t } = useWords();
  const [choices, setChoices] = useState<Choices>({
    ...UNDECIDED,
    into: about.into,
    name: about.new_name,
  });
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const asked = { transfer, choices };
  const { answer: plan, problems: failed, fresh, refresh } = useCall("set_files.preview", asked);
  const saving = useAction();
  const problems = [...failed, ...(plan?.problems ?? [])];
  const open = plan?.questions.filter(({ answer }) => answer === null).length ?? 0;
  const ready = fresh && plan && problems.length + open === 0 && !saving.busy;

  async function save({ rests_on }: SetFilePlan) {
    const id = await call("set_files.save", { ...asked, rests_on }).catch((error: unknown) => {
      refresh();
      throw error;
    });
    location.replace(`#/sets/${game.name}/${id}`);
  }

  return (
    <>
      <div>
        <h1 class="file-name">{about.name}</h1>
        <p class="muted">
          {say(game.title)}
          <br />
          {t("Nothing is saved until you say so.")}
        </p>
      </div>
      <Destination game={game.name} about={about} choices={choices} onChange={choose} />
      {about.photos > 0 && (
        <section class="sheet stack">
          <h2>{t("Photos: {count}", { count: about.photos })}</h2>
          <div class="sent-photos">
            {about.sample.map((photo) => (
              <img src={`data:image/jpeg;base64,${photo}`} alt="" />
            ))}
          </div>
        </section>
      )}
      {!plan && problems.length === 0 && <Progress label={t("Reading…")} />}
      {plan && (
        <>
          {plan.decks.length + plan.warnings.length > 0 && (
            <section class="sheet stack">
              <Lines of={plan.decks} />
              <Lines of={plan.warnings} kind="doubt" />
            </section>
          )}
          <Questions
            questions={plan.questions}
            answers={choices.answers}
            onAnswer={(row, it) => choose({ answers: { ...choices.answers, [row]: it } })}
            onAnswerAll={(match_by) => choose({ match_by, answers: {} })}
          />
          {choices.left_out.length > 0 && (
            <div class="sheet about">
              <p>{t("Cards that stay as yours: {count}", { count: choices.left_out.length })}</p>
              <button onClick={() => choose({ left_out: [] })}>{t("Update them too")}</button>
            </div>
          )}
          <Changes
            game={game.name}
            difference={plan}
            onKeep={(row) => choose({ left_out: [...new Set([...choices.left_out, row])] })}
          />
        </>
      )}
      <div class="saving stack">
        <ProblemList problems={[...problems, ...saving.problems]} />
        {saving.busy && <Progress label={t("Saving…")} />}
        <p class="muted" role="status">
          {open > 0
            ? t("Questions to answer first: {open}", { open })
            : plan && t("After saving: ") + say(tallyOf(plan.tally))}
        </p>
        <button
          class="primary"
          aria-disabled={!ready}
          onClick={() => ready && saving.run(() => save(plan))}
        >
          {t("Save", { context: "import preview" })}
        </button>
      </div>
    </>
  );
}

interface DestinationProps {
  game: string;
  about: OpenedSetFile;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

function Destination({ game, about, choices, onChange }: DestinationProps) {
  const { t } = useWords();
  const { answer: listing } = useCall("sets.listing", { game });
  const sets = listing?.sets.filter((set) => !set.deleted) ?? [];
  return (
    <section class="sheet destination">
      {sets.length > 0 && (
        <label class="labelled">
          {t("Into")}
          <select
            value={choices.into}
            onChange={(it) => onChange({ ...UNDECIDED, into: it.currentTarget.value })}
          >
            <option value="">{t("A new set")}</option>
            {sets.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {choices.into ? (
        choices.into === about.into && (
          <p class="muted">
            {t("You already have this set. Saving updates it, and your decks follow.")}
          </p>
        )
      ) : (
        <label class="labelled">
          {t("The set's name")}
          <input
            type="text"
            value={choices.name}
            onInput={(it) => onChange({ name: it.currentTarget.value })}
          />
        </label>
      )}
    </section>
  );
}
