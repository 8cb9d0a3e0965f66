import { useState } from "preact/hooks";
import { OpenButton } from "../backup/parts";
import { useWords } from "../language";
import type { GameInfo, SetListing, SetSummary } from "../messages";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { tallyOf } from "./labels";
import { LongList } from "./parts/LongList";
import { SheetButtons } from "./parts/SheetButtons";
import { ReturnDialog } from "./ReturnDialog";

interface Props {
  game: GameInfo;
  listing: SetListing;
  onChange: () => void;
}

export function SetList({ game, listing, onChange }: Props) {
  const { language, say, t } = useWords();
  const [making, setMaking] = useState<"empty" | "copy">();
  const [restored, setRestored] = useState<SetSummary>();
  const [returning, setReturning] = useState<SetSummary>();
  const { run, problems } = useAction();
  const base = `sets/${game.name}`;
  const kept = listing.sets.filter((set) => !set.deleted);
  const deleted = listing.sets.filter((set) => set.deleted).sort((a, b) => b.saved - a.saved);

  async function make(name: string) {
    const id = await call("sets.create", {
      game: game.name,
      name,
      copy_built_in: making === "copy",
    });
    location.hash = making === "copy" ? `#/${base}/${id}` : `#/${base}/${id}/card`;
  }
  function done(set: SetSummary) {
    setRestored(set);
    setReturning(undefined);
    onChange();
  }
  async function undelete(set: SetSummary) {
    const which = { game: game.name, card_set: set.id };
    const { rests_on } = await call("sets.preview_return", which);
    await call("sets.bring_back", { ...which, rests_on });
    done(set);
  }
  const restore = (set: SetSummary) =>
    set.is_version ? setReturning(set) : run(() => undelete(set));

  return (
    <>
      <div>
        <h1>{t("Your cards")}</h1>
        <p class="muted">{say(game.title)}</p>
      </div>
      <ProblemList problems={[...listing.problems, ...problems]} />
      {kept.map((set) => (
        <a class="sheet set-link" href={`#/${base}/${set.id}`}>
          <h2>{set.name}</h2>
          <span class="muted">{say(tallyOf(set.tally))}</span>
        </a>
      ))}
      <section class="sheet stack">
        <h2>{t("Make a card set")}</h2>
        <p>{t("Put the cards that you own into a set, build a deck from it, and play.")}</p>
        <div class="set-actions">
          <button class="primary" onClick={() => setMaking("empty")}>
            {t("Type cards in")}
          </button>
          <a class="button" href={`#/${base}/import`}>
            {t("Import a spreadsheet")}
          </a>
          <OpenButton>{t("Open a set file")}</OpenButton>
          <button onClick={() => setMaking("copy")}>{t("Copy the built-in set")}</button>
        </div>
        <p class="muted">{t("Prefer a spreadsheet? Fill in this template, then import it.")}</p>
        <SheetButtons game={game.name} />
      </section>
      {deleted.length > 0 && (
        <details class="sheet folded">
          <summary>{t("Deleted sets, and sets as they were before an import")}</summary>
          <div class="stack">
            {restored?.is_version && (
              <p role="status">
                {t("✓ {name} is back as it was. The version that it replaced is kept here.", {
                  name: restored.name,
                })}
              </p>
            )}
            <LongList
              of={deleted}
              show={(set) => (
                <div class="about">
                  <p>
                    {set.name}
                    {set.is_version && t(" (earlier version)")}
                    <br />
                    <span class="muted">
                      {say(tallyOf(set.tally))} (
                      {new Date(set.saved * 1000).toLocaleString(language)})
                    </span>
                  </p>
                  <button onClick={() => restore(set)}>{t("Bring back")}</button>
                </div>
              )}
            />
          </div>
        </details>
      )}
      {returning && (
        <ReturnDialog
          game={game.name}
          version={returning}
          onDone={() => done(returning)}
          onClose={() => setReturning(undefined)}
        />
      )}
      {making && (
        <NameDialog
          title={t("A new set")}
          label={t("The set's name")}
          name={kept.length ? "" : t("My cards")}
          onName={(name) => make(name).then(() => setMaking(undefined))}
          onClose={() => setMaking(undefined)}
        />
      )}
    </>
  );
}
