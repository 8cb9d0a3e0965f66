import "./menus.css";
import "./readings.css";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { SetSummary, TextOnlyCard } from "../messages";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";

interface Props {
  game: string;
  set: SetSummary;
  onChange: () => void;
}

/** Offers to give a set's text-only cards the effects that their texts describe. */
export function ReadAgain(props: Props) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const title = t("Read text-only cards again");
  return (
    <>
      {props.set.tally.text_only > 0 && <button onClick={() => setOpen(true)}>{title}</button>}
      {open && (
        <Dialog title={title} kind="read-again" onClose={() => setOpen(false)}>
          <Preview {...props} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

const AS_TEXT = -1;

function Preview({ game, set, onChange, onDone }: Props & { onDone: () => void }) {
  const { say, t } = useWords();
  const which = { game, card_set: set.id };
  const { answer, problems, refresh } = useCall("readings.text_only", which);
  const [picked, setPicked] = useState<Record<string, number>>({});
  const saving = useAction();
  if (!answer) {
    return problems.length ? <ProblemList problems={problems} /> : <p>{t("Reading…")}</p>;
  }

  // A text with several readings waits for its owner's word.
  const pickOf = ({ identity, ways }: TextOnlyCard) =>
    picked[identity] ?? (ways.length === 1 ? 0 : AS_TEXT);
  const ways = answer.cards.flatMap((card) => {
    const way = card.ways[pickOf(card)];
    return way ? [[card.identity, { text: card.text, cells: way.en }] as const] : [];
  });
  async function adopt() {
    await call("readings.adopt", { ...which, ways: Object.fromEntries(ways) }).catch(
      (error: unknown) => {
        refresh();
        throw error;
      },
    );
    onChange();
    onDone();
  }

  const choice = (card: TextOnlyCard, place: number, words: string) => (
    <label class="way">
      <input
        type="radio"
        name={card.identity}
        checked={pickOf(card) === place}
        onChange={() => setPicked({ ...picked, [card.identity]: place })}
      />
      <span>{words}</span>
    </label>
  );

  if (answer.cards.length === 0) {
    return <p>{t("Fudaba does not yet understand any of these texts in full.")}</p>;
  }
  return (
    <>
      <p>{t("Check each reading. The printed text stays on the card.")}</p>
      {answer.cards.map((card) => (
        <div class="card-reading" role="radiogroup" aria-label={say(card.title)}>
          <h3>{say(card.title)}</h3>
          <p class="printed">{card.text}</p>
          {card.ways.map((way, place) => choice(card, place, say(way.shown)))}
          {choice(card, AS_TEXT, t("Leave it as text"))}
        </div>
      ))}
      {answer.unread > 0 && (
        <p class="muted">
          {t("Still not understood in full, and left as text: {count}", { count: answer.unread })}
        </p>
      )}
      <div class="outcome stack">
        <ProblemList problems={saving.problems} />
        <button
          class="primary"
          aria-disabled={ways.length === 0}
          onClick={() => ways.length > 0 && saving.run(adopt)}
        >
          {t("Give them these effects: {count}", { count: ways.length })}
        </button>
      </div>
    </>
  );
}
