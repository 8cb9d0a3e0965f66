import "./hand.css";
import { useEffect } from "preact/hooks";
import { useWords } from "../../language";
import { useTable } from "../context";
import { byNumber, identify, TableCard } from "../TableCard";

const MOST_IN_A_ROW = 6;
const MOST_ROWS = 7;

export function Hand() {
  const { t } = useWords();
  const { view } = useTable();
  const shown = view.seat !== null;
  // The site's benchmark times the first hand by this mark.
  useEffect(() => void (shown && performance.mark("fudaba:table")), [shown]);
  if (!shown) return null;
  const count = view.touches.hand?.length ?? 0;
  return (
    <div class={count > MOST_IN_A_ROW ? "hand-box many" : "hand-box"}>
      <section class="hand" aria-label={t("Your hand")} style={widthFor(count)}>
        <Cards zone="hand" />
        {count === 0 && <p class="muted">{t("Your hand is empty.")}</p>}
      </section>
    </div>
  );
}

/** The cards of a deck or a trash that an effect lets the player choose from. */
export function Offer({ hidden }: { hidden: boolean }) {
  const { t } = useWords();
  const count = useTable().view.touches.choices?.length;
  if (!count || hidden) return null;
  return (
    <div class="offer">
      <section class="hand offered" aria-label={t("Cards to choose from")} style={widthFor(count)}>
        <Cards zone="choices" />
      </section>
    </div>
  );
}

/** Puts the offered cards aside, to look at the board under them, and brings them back. */
export function OfferSwitch({ hidden, onSwitch }: { hidden: boolean; onSwitch: () => void }) {
  const { t } = useWords();
  if (!useTable().view.touches.choices?.length) return null;
  return (
    <button class="offer-switch" onClick={onSwitch}>
      {hidden ? t("Cards to choose from") : t("See the board")}
    </button>
  );
}

function Cards({ zone }: { zone: string }) {
  const { view } = useTable();
  const references = (view.touches[zone] ?? []).map((touch) => touch.card!).sort(byNumber);
  return identify(zone, references).map((card) => (
    <TableCard
      key={card.id}
      {...card}
      zone={zone}
      seat={zone === "hand" ? view.seat! : undefined}
    />
  ));
}

/** The widest that so many cards can be in their container, in whichever number of rows. */
function widthFor(count: number) {
  const widths = Array.from({ length: MOST_ROWS }, (_, more) => {
    const columns = Math.ceil(count / (more + 1)) || 1;
    return `min(100cqw / ${columns} - 5px, (100cqh / ${more + 1} - 5px) * 64 / 88)`;
  });
  return { "--cards": count, "--fitting-width": `max(${widths.join(", ")})` };
}
