import type { ComponentChildren } from "preact";
import { useWords } from "../../language";
import type { PoolCard, PoolOutline } from "../../messages";
import { Card } from "../../parts/cards/Card";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { cardOf, copiesOf, labelOf, withoutOne, type Editing } from "../builder/draft";
import { usePool } from "../pool";
import { MOST_OWNED, type Counts } from "./counts";
import { Stepper } from "./Stepper";

interface Props {
  entry: PoolCard;
  counts: Counts;
  onClose: () => void;
  children?: ComponentChildren;
}

export function CardDialog({ entry, counts, onClose, children }: Props) {
  const { say, t } = useWords();
  const { game, table } = usePool();
  return (
    <Dialog title={say(entry.face.name)} onClose={onClose}>
      <div class="close-up">
        <Card game={game.name} face={entry.face} enlarged />
        <div class="stack">
          {children}
          {!table && (
            <div class="row ends owning">
              {t("Copies I own")}
              <OwnedStepper entry={entry} counts={counts} />
            </div>
          )}
          <ProblemList problems={counts.problems} />
        </div>
      </div>
      <p class="muted">{say(entry.summary)}</p>
      {entry.face.text && <p class="muted">{entry.face.text}</p>}
    </Dialog>
  );
}

export function OwnedStepper({ entry, counts }: { entry: PoolCard; counts: Counts }) {
  const { say, t } = useWords();
  const count = counts.ofCard(entry);
  return (
    <Stepper
      of={say(entry.face.name) + t(", owned")}
      count={count}
      most={MOST_OWNED}
      onStep={(step) => counts.change("cards", entry.key, count, step, labelOf(entry))}
    />
  );
}

interface CopiesProps {
  entry: PoolCard;
  outline: PoolOutline;
  deck: Editing;
}

/** A card's copies in each section that takes it, and each copy's sticker. */
export function Copies({ entry, outline, deck }: CopiesProps) {
  const { say, t } = useWords();
  const { key } = entry;
  return outline.sections.map(({ name, title }) => {
    const cards = deck.sections[name] ?? [];
    const places = cards.flatMap((reference, at) => (cardOf(reference) === key ? [at] : []));
    if (!entry.sections.includes(name) && places.length === 0) return null;
    return (
      <div class="stack" data-section={name}>
        <div class="row ends">
          {say(title)}
          <SectionStepper reference={key} of={say(title)} section={name} deck={deck} />
        </div>
        {outline.stickers.length > 0 &&
          places.map((at, copy) => (
            <label class="row ends">
              {t("Copy {copy}: sticker", { copy: copy + 1 })}
              <StickerChoice
                outline={outline}
                value={cards[at]!.slice(key.length)}
                onChange={(sticker) =>
                  deck.edit(name, (all) => all.map((it, i) => (i === at ? key + sticker : it)))
                }
              />
            </label>
          ))}
      </div>
    );
  });
}

interface StepperProps {
  reference: string;
  of: string;
  section: string;
  deck: Editing;
  count?: number;
}

export function SectionStepper({ reference, of, section, deck, count }: StepperProps) {
  return (
    <Stepper
      of={of}
      count={count ?? copiesOf(deck.sections[section] ?? [], reference)}
      onStep={(step) =>
        deck.edit(section, (all) => (step > 0 ? [...all, reference] : withoutOne(all, reference)))
      }
    />
  );
}

interface StickerProps {
  outline: PoolOutline;
  value: string;
  onChange: (value: string) => void;
}

function StickerChoice({ outline, value, onChange }: StickerProps) {
  const { say, t } = useWords();
  const labels = new Map([["", t("none", { context: "card dialog" })]]);
  for (const { key, label } of outline.stickers) labels.set(`@${key}`, say(label));
  if (!labels.has(value)) labels.set(value, value.slice(1));
  return (
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {[...labels].map(([key, label]) => (
        <option value={key}>{label}</option>
      ))}
    </select>
  );
}
