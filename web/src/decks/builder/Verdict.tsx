import { useMemo, useRef } from "preact/hooks";
import { tr, useWords } from "../../language";
import type { DeckProblem, DeckVerdict, PoolOutline, Translated } from "../../messages";
import { rulesLink } from "../../pages/agreed";
import { useValueLabel } from "../../pages/RuleOptions";
import { Dialog } from "../../parts/Dialog";
import { usePool } from "../pool";
import type { Sections } from "./draft";

const LEGAL = tr("✓ This deck is legal");

/** In a dialog, since a list that grew and shrank in the page would move the buttons under it. */
export function FaultsDialog({ judged, onClose }: { judged: DeckVerdict; onClose: () => void }) {
  const { say, t } = useWords();
  const { game, rules } = usePool();
  const { problems, warnings } = judged;
  const label = useValueLabel();
  const agreed = game.options.filter((it) => (rules[it.name] ?? it.default) !== it.default);
  return (
    <Dialog title={t("Is it legal?")} onClose={onClose}>
      {problems.length === 0 && <p class="good">{say(LEGAL)}</p>}
      <ul class="deck-faults stack">
        {[...problems, ...warnings].map((problem, place) => (
          <li class={place < problems.length ? "bad" : "muted"}>
            {say(problem.text)}
            {problem.rule && (
              <a class="button quiet" href={rulesLink(game, rules, problem.rule)}>
                {t("Rule ") + problem.rule}
              </a>
            )}
          </li>
        ))}
      </ul>
      {agreed.map((option) => (
        <p class="muted">
          {say(option.label)}: {label(option, rules[option.name]!)}
        </p>
      ))}
    </Dialog>
  );
}

interface StatusProps {
  outline: PoolOutline;
  sections: Sections;
  judged: DeckVerdict | undefined;
  onOpen: () => void;
}

/** Always in sight: the sizes, and the rule that the last change broke or came nearer to. */
export function Status({ outline, sections, judged, onOpen }: StatusProps) {
  const { say } = useWords();
  const before = useRef<string[] | undefined>(undefined);
  const newest = useMemo(() => {
    if (!judged) return undefined;
    const fresh = judged.problems.filter((it) => before.current?.includes(it.text.en) === false);
    before.current = judged.problems.map((it) => it.text.en);
    return fresh.at(-1) ?? judged.problems[0];
  }, [judged]);
  const notes = judged ? judged.problems.length + judged.warnings.length : 0;
  return (
    <button class="deck-state quiet" aria-live="polite" onClick={onOpen}>
      <span>
        <span class="sizes">
          {outline.sections.map(({ name, title }) => (
            <span>
              {say(title)} <b>{sections[name]?.length}</b>
            </span>
          ))}
        </span>
        <span class={newest ? "bad" : "good"}>
          {newest ? `${newest.rule} ${say(newest.text)}` : judged && say(LEGAL)}
        </span>
      </span>
      {notes > 0 && <span class="notes">{notes} ›</span>}
    </button>
  );
}

export function Unread({ problems, moved }: { problems: DeckProblem[]; moved: boolean }) {
  const { say, t } = useWords();
  if (problems.length === 0) return null;
  return (
    <ul class="problems" role="alert">
      {problems.map(({ row, text }) => (
        <li>{(row ? t("Line {row}: ", { row }) : "") + say(text)}</li>
      ))}
      <li>
        {moved
          ? t("These are left out of the copy. The original is unchanged.")
          : t("What could not be read is left out. Saving keeps it in the file as a comment.")}
      </li>
    </ul>
  );
}

export function Lacks({ lacks }: { lacks: Translated[] | null }) {
  const { say, t } = useWords();
  const { link } = usePool();
  return (
    <section class="sheet stack lacks">
      <h2>{t("Cards I lack")}</h2>
      {!lacks && (
        <p class="muted">
          {t("Record the cards that you own, and what this deck lacks is listed here.")}
        </p>
      )}
      {lacks?.length === 0 && <p class="good">{t("You own it all.")}</p>}
      <ul class="basics">
        {lacks?.map((line) => (
          <li>{say(line)}</li>
        ))}
      </ul>
      <a class="button" href={link("owned")}>
        {t("Cards I own")}
      </a>
    </section>
  );
}
