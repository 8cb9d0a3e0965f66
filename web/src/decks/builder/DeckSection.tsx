import { useWords } from "../../language";
import type { DeckVerdict, PoolCard, SectionOutline } from "../../messages";
import { ProblemList } from "../../parts/ProblemList";
import { useAction } from "../../transport/hooks";
import { SectionStepper } from "../cards/CardDialog";
import { usePool } from "../pool";
import { cardOf, type Editing } from "./draft";

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

interface Props {
  section: SectionOutline;
  deck: Editing;
  known: Record<string, PoolCard>;
  absent: DeckVerdict["absent"];
  onOpen: (entry: PoolCard) => void;
}

export function DeckSection({ section, deck, known, absent, onOpen }: Props) {
  const { say, t } = useWords();
  const { ask } = usePool();
  const { problems, run } = useAction();
  const { name } = section;
  const cards = deck.sections[name] ?? [];
  const labelOf = (reference: string) => deck.labels[cardOf(reference)] ?? [cardOf(reference), ""];
  const numbered = (reference: string) =>
    labelOf(reference)[0] + reference.slice(cardOf(reference).length);
  const rows = section.ordered
    ? cards
    : [...new Set(cards)].sort((one, other) => BY_NUMBER.compare(numbered(one), numbered(other)));
  const count = (reference: string, within = cards) =>
    within.filter((it) => it === reference).length;

  async function fill() {
    deck.replace(await ask("decks.fill", { deck: deck.cards, section: name }));
  }
  function move(from: number, to: number, button: HTMLElement) {
    if (to < 0 || to >= cards.length) return;
    deck.edit(name, (all) =>
      all.map((it, at) => all[at === from ? to : at === to ? from : at] ?? it),
    );
    requestAnimationFrame(() => button.focus()); // moving a row takes its focus away
  }

  return (
    <section class="sheet stack" data-section={name}>
      <h2>
        {say(section.title)} ({cards.length})
      </h2>
      {section.ordered && cards.length > 1 && (
        <p class="muted">{t("They come out in this order.")}</p>
      )}
      {cards.length === 0 && !section.fill && (
        <p class="muted">{t("Add cards with their + buttons.")}</p>
      )}
      <ol class="deck-rows">
        {rows.map((reference, at) => {
          const gone = absent[reference];
          const entry = gone ? undefined : known[reference];
          const title = entry
            ? say(entry.face.name)
            : labelOf(reference)[1] || `No.${numbered(reference)}`;
          const arrow = (sign: string, to: number, label: string) => (
            <button
              aria-label={`${label}: ${title}`}
              aria-disabled={to < 0 || to >= cards.length}
              onClick={(event) => move(at, to, event.currentTarget)}
            >
              {sign}
            </button>
          );
          return (
            <li key={`${reference} ${count(reference, rows.slice(0, at))}`}>
              <button class="line quiet" onClick={() => entry && onOpen(entry)}>
                <b>{title}</b>
                <small class={gone ? "bad" : "muted"}>
                  {gone && say(gone)}
                  {entry?.face.text_only && t("[text only] ")}
                  {entry && say(entry.summary)}
                </small>
              </button>
              {section.ordered ? (
                <>
                  {arrow("↑", at - 1, t("Earlier"))}
                  {arrow("↓", at + 1, t("Later"))}
                  <button
                    aria-label={`${t("Take out")}: ${title}`}
                    onClick={() => deck.edit(name, (all) => all.filter((_, i) => i !== at))}
                  >
                    −
                  </button>
                </>
              ) : (
                <SectionStepper
                  reference={reference}
                  of={title}
                  section={name}
                  deck={deck}
                  count={count(reference)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {section.fill && cards.length < section.size && (
        <>
          <button name="fill" onClick={() => run(fill)}>
            {t("Fill it for me")}
          </button>
          <p class="muted">
            {say(section.fill)}
            {t(" To choose for yourself, press a card.")}
          </p>
        </>
      )}
      {section.fill && cards.length > 0 && (
        <button name="empty" onClick={() => deck.edit(name, () => [])}>
          {t("Empty it")}
        </button>
      )}
      <ProblemList problems={problems} />
    </section>
  );
}
