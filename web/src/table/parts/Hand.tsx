import { useEffect } from "preact/hooks";
import { useWords } from "../../language";
import { useTable } from "../context";
import { byNumber, identify, TableCard } from "../TableCard";

export function Hand() {
  const { t } = useWords();
  const { view } = useTable();
  const shown = view.seat !== null;
  // The site's benchmark times the first hand by this mark.
  useEffect(() => void (shown && performance.mark("fudaba:table")), [shown]);
  if (!shown) return null;
  return (
    <>
      {view.touches.choices?.[0] && <Row zone="choices" label={t("Cards to choose from")} />}
      <Row zone="hand" label={t("Your hand")} />
    </>
  );
}

function Row({ zone, label }: { zone: string; label: string }) {
  const { t } = useWords();
  const { view } = useTable();
  const references = (view.touches[zone] ?? []).map((touch) => touch.card!).sort(byNumber);
  return (
    <section class={zone === "hand" ? "hand" : "hand offered"} aria-label={label}>
      {identify(zone, references).map((card) => (
        <TableCard key={card.id} {...card} zone={zone} kind="drawn" />
      ))}
      {references.length === 0 && <p class="muted">{t("Your hand is empty.")}</p>}
    </section>
  );
}
