import "../keeping/keeping.css";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import { useEngineState } from "../python/progress";
import { download, keepDownloaded, switchToUpdate, useDownload } from "./download";

const FIRST_HAND_MS = 3000;

/** Shows nothing. On a first visit, the rest of the site waits until a game could be dealt. */
export function KeepDownloaded() {
  const isReady = "ready" in useEngineState();
  const isDue = isReady || Boolean(navigator.serviceWorker?.controller);
  const [cameToPlay] = useState(() => location.hash.startsWith("#/quick/"));
  useEffect(() => {
    const begin = () => (cameToPlay && isDealing() ? wait() : keepDownloaded());
    const wait = (): void => void setTimeout(begin, FIRST_HAND_MS);
    if (isDue) wait();
  }, [isDue]);
  return null;
}

const isDealing = () =>
  /^#\/(quick|table)\//.test(location.hash) && !performance.getEntriesByName("fudaba:table")[0];

/** For the home page only, so that an update never interrupts a game. */
export function Update() {
  const { t } = useWords();
  const [isOpenElsewhere, setOpenElsewhere] = useState(false);
  if (useDownload() !== "update ready") return null;
  const update = async () => setOpenElsewhere(!(await switchToUpdate()));
  return (
    <aside class="advice" data-advice="update">
      <p>
        {isOpenElsewhere
          ? t("Close Fudaba's other tabs and windows first. They may be in the middle of a game.")
          : t("A new version of Fudaba is ready. Your games and cards stay as they are.")}
      </p>
      <button class="primary" onClick={() => void update()}>
        {t("Update")}
      </button>
    </aside>
  );
}

export function OfflineState({ failedOnly = false }) {
  const { t } = useWords();
  const state = useDownload();
  if (state === "not begun" || (failedOnly && state !== "failed")) return null;
  return (
    <p class="row muted" role="status" data-download={state}>
      {state === "under way"
        ? t("Downloading the rest, so that Fudaba works offline…")
        : state === "failed"
          ? t("The download for offline play did not finish.")
          : t("Fudaba now works offline on this device.")}
      {state === "failed" && <button onClick={() => void download()}>{t("Try again")}</button>}
    </p>
  );
}
