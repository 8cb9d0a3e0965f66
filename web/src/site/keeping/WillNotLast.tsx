import "./keeping.css";
import { useWords } from "../../language";
import { isInAnotherApp, useLooksPrivate } from "./device";

/** Nothing, unless this browser is likely to forget everything. */
export function WillNotLast() {
  const { t } = useWords();
  const [looksPrivate, deny] = useLooksPrivate();
  if (isInAnotherApp()) {
    return (
      <aside class="advice urgent" data-advice="in-app">
        <p>
          {t(
            "This page is open inside another app, which may forget your games and cards and cannot save a backup. Choose “Open in browser” in its menu.",
          )}
        </p>
      </aside>
    );
  }
  if (!looksPrivate) return null;
  return (
    <aside class="advice urgent" data-advice="private">
      <p>
        {t(
          "This looks like a private window. If it is, your games and cards are erased when you close it. Use an ordinary window to keep them.",
        )}
      </p>
      <button onClick={deny}>{t("It is not private")}</button>
    </aside>
  );
}
