import "./engineBar.css";
import { useWords } from "../../language";
import { useEngineState } from "./progress";

/** Shows that the engine is on its way, without covering what can be used meanwhile. */
export function EngineBar() {
  const { t } = useWords();
  const state = useEngineState();
  if ("ready" in state) return null;
  if ("retry" in state)
    return (
      <div class="engine-bar failed" role="alert">
        <span>{t("The download failed. Check your connection, then try again.")}</span>
        <button class="primary" name="retry" onClick={state.retry}>
          {t("Try again")}
        </button>
      </div>
    );
  const fetched = state.share === 1;
  return (
    <label class="engine-bar">
      <span>{fetched ? t("Starting the games…") : t("Loading the games…")}</span>
      <progress value={state.share} />
    </label>
  );
}
