import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { Card } from "../parts/cards/Card";
import { Form } from "../parts/Form";
import type { Face, Labelled, PlayerAdjustments } from "../messages";
import { useTable } from "../table/context";

/** A change by hand, as a saved game holds it. */
export type Adjustment = Record<string, unknown>;

interface Props {
  offers: PlayerAdjustments;
  onDone: (adjustment: Adjustment) => void;
}

/** The chosen item and its menu. When that item is no longer on offer, the first stands in. */
function usePick<T extends Labelled>(name: string, title: string, items: T[]) {
  const { say } = useWords();
  const [key, choose] = useState("");
  const chosen = items.find((it) => it.key === key) ?? items[0];
  const menu = chosen && (
    <label class="labelled">
      {title}
      <select name={name} value={chosen.key} onChange={(it) => choose(it.currentTarget.value)}>
        {items.map((it) => (
          <option value={it.key}>{say(it.label)}</option>
        ))}
      </select>
    </label>
  );
  return [chosen, menu] as const;
}

/** A whole number other than 0, or undefined. A phone's number pad has no minus, so − is a button. */
function useAmount(title: string, of: string, low: number, high: number, step: number) {
  const { t } = useWords();
  const [typed, setTyped] = useState({ of, text: "", touched: false });
  const usual = String(high > 0 ? Math.min(step, high) : -1);
  const shown = typed.touched && typed.of === of ? typed.text : usual;
  const amount = Number(shown.normalize("NFKC").replace(/[−ー]/, "-").replaceAll(",", ""));
  const valid = Number.isInteger(amount) && amount !== 0 && low <= amount && amount <= high;
  const type = (text: string) => setTyped({ of, text, touched: true });
  function add(by: number) {
    const next = (amount || 0) + by || by; // past 0, which would change nothing
    type(String(Math.max(low || 1, Math.min(high || -1, next))));
  }
  const field = (
    <div class="labelled">
      {title} {t("({low} to {high})", { low, high })}
      <div class="amount">
        <button type="button" aria-label={t("Less")} onClick={() => add(-step)}>
          −
        </button>
        <input
          type="text"
          name="amount"
          inputMode="numeric"
          aria-label={title}
          aria-invalid={!valid}
          value={shown}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="button" aria-label={t("More")} onClick={() => add(step)}>
          ＋
        </button>
      </div>
    </div>
  );
  return [valid ? amount : undefined, field] as const;
}

interface SubmitProps extends Pick<Props, "onDone"> {
  adjustment?: Adjustment;
  children: ComponentChildren;
}

function Proposal({ adjustment, onDone, children }: SubmitProps) {
  const { t } = useWords();
  return (
    <Form onSubmit={() => adjustment && onDone(adjustment)}>
      {children}
      <button class="primary" aria-disabled={!adjustment}>
        {t("Make this change")}
      </button>
    </Form>
  );
}

export function MoveCard({ offers, faces, onDone }: Props & { faces: Record<string, Face> }) {
  const { t } = useWords();
  const { game } = useTable();
  const [source, sources] = usePick("from", t("From"), offers.sources);
  const choices = (source?.cards ?? []).map((it) => ({
    ...it,
    key: `${source?.key} ${it.at} ${it.card}`,
  }));
  const [card, cards] = usePick("card", t("Card", { context: "forms" }), choices);
  const [target, targets] = usePick("to", t("To"), source?.targets ?? []);
  if (!source || !card || !target) return <p>{t("There is no card.")}</p>;
  const face = faces[card.card ?? ""];
  const adjustment = { do: "move", from: source.key, at: card.at, to: target.key };
  return (
    <Proposal adjustment={adjustment} onDone={onDone}>
      <div class="moving">
        <div class="stack">
          {sources}
          {cards}
          {targets}
        </div>
        {face ? <Card game={game.name} face={face} /> : <div class="slot">?</div>}
      </div>
    </Proposal>
  );
}

export function UseDeck({ offers, onDone }: Props) {
  const { t } = useWords();
  const possible = [
    { key: "draw", label: tr("Draw"), most: offers.draw },
    { key: "look", label: tr("Look at the top"), most: offers.look },
    { key: "shuffle", label: tr("Shuffle"), most: undefined },
  ].filter((it) => it.most !== 0);
  const [action, actions] = usePick("do", t("With the deck"), possible);
  const { key, most } = action!;
  const [count, field] = useAmount(t("Cards", { context: "forms" }), key, 1, most ?? 1, 1);
  const adjustment = !most ? { do: key } : count ? { do: key, count } : undefined;
  return (
    <Proposal adjustment={adjustment} onDone={onDone}>
      {actions}
      {most && field}
    </Proposal>
  );
}

export function ChangeNumber({ offers, onDone }: Props) {
  const { t } = useWords();
  const [figure, figures] = usePick("number", t("Number"), offers.numbers);
  const { key = "", low = 0, high = 0, step = 1, lasts = [] } = figure ?? {};
  const [by, field] = useAmount(t("Change by"), key, low, high, step);
  const [duration, durations] = usePick("lasts", t("For"), lasts);
  const adjustment = by ? { do: "change", number: key, by, lasts: duration?.key } : undefined;
  return (
    <Proposal adjustment={adjustment} onDone={onDone}>
      {figures}
      {field}
      {durations}
    </Proposal>
  );
}
