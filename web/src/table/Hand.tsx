import { useWords } from "../language";
import { useTable } from "./context";
import { byNumber, identify, TableCard } from "./TableCard";

export function Hand() {
  const { t } = useWords();
  const { view } = useTable();
  if (view.seat === null) return null;
  const references = (view.touches.hand ?? []).map((touch) => touch.card!).sort(byNumber);
  return (
    <section class="hand" aria-label={t("Your hand", "あなたの手札")}>
      {identify("hand", references).map((card) => (
        <TableCard key={card.id} {...card} zone="hand" kind="drawn" />
      ))}
      {references.length === 0 && (
        <p class="muted">{t("Your hand is empty.", "手札はありません。")}</p>
      )}
    </section>
  );
}
