import { useState } from "preact/hooks";
import { ask } from "../api";
import { useWords } from "../language";
import { useAction } from "../parts/answers";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import type { Game } from "../protocol";
import { SheetButtons, Some, tallyOf } from "./pieces";
import { ReturnDialog } from "./ReturnDialog";
import type { CardSet, Difference, Shelved } from "./shapes";

interface Props {
  game: Game;
  shelf: Shelved;
  onChange: () => void;
}

export function Shelf({ game, shelf, onChange }: Props) {
  const { language, say, t } = useWords();
  const [making, setMaking] = useState<"empty" | "copy">();
  const [restored, setRestored] = useState<CardSet>();
  const [returning, setReturning] = useState<CardSet>();
  const { run, problems } = useAction();
  const base = `sets/${game.name}`;
  const kept = shelf.sets.filter((set) => !set.deleted);
  const deleted = shelf.sets.filter((set) => set.deleted).sort((a, b) => b.saved - a.saved);

  async function make(name: string) {
    const { id } = await ask<CardSet>(base, { name, copy_built_in: making === "copy" });
    location.hash = making === "copy" ? `#/${base}/${id}` : `#/${base}/${id}/card`;
  }
  function done(set: CardSet) {
    setRestored(set);
    setReturning(undefined);
    onChange();
  }
  async function undelete(set: CardSet) {
    const path = `${base}/${set.id}/return`;
    const { rests_on } = await ask<Difference>(path);
    await ask(path, { rests_on });
    done(set);
  }
  const restore = (set: CardSet) => (set.is_version ? setReturning(set) : run(() => undelete(set)));

  return (
    <>
      <div>
        <h1>{t("Your cards")}</h1>
        <p class="muted">{say(game.title)}</p>
      </div>
      <ProblemList problems={[...shelf.problems, ...problems]} />
      {kept.map((set) => (
        <a class="sheet set-link" href={`#/${base}/${set.id}`}>
          <h2>{set.name}</h2>
          <span class="muted">{say(tallyOf(set))}</span>
        </a>
      ))}
      <section class="sheet stack">
        <h2>{t("Make a card set")}</h2>
        <p>{t("Put the cards that you own into a set, build a deck from it, and play.")}</p>
        <div class="ways">
          <button class="primary" onClick={() => setMaking("empty")}>
            {t("Type cards in")}
          </button>
          <a class="button" href={`#/${base}/import`}>
            {t("Import a spreadsheet")}
          </a>
          <button onClick={() => setMaking("copy")}>{t("Copy the built-in set")}</button>
        </div>
        <p class="muted">{t("Prefer a spreadsheet? Fill in this template, then import it.")}</p>
        <SheetButtons path={`${base}/template`} name={`${game.name}-${t("template")}`} />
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
            <Some
              of={deleted}
              show={(set) => (
                <div class="about">
                  <p>
                    {set.name}
                    {set.is_version && t(" (earlier version)")}
                    <br />
                    <span class="muted">
                      {say(tallyOf(set))} ({new Date(set.saved * 1000).toLocaleString(language)})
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
