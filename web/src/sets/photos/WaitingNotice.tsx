import { useWords } from "../../language";

/** The way to the photos that are not yet any card's. */
export function WaitingNotice({ base, waiting }: { base: string; waiting: number }) {
  const { t } = useWords();
  if (!waiting) return null;
  return (
    <div class="sheet about waiting-photos">
      <p>{t("Photos waiting for their cards: {waiting}", { waiting })}</p>
      <a class="button primary" href={`#/${base}/card/waiting`}>
        {t("Enter them")}
      </a>
    </div>
  );
}
