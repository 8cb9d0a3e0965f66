import "./keeping.css";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import { OfflineState } from "../offline/Offline";
import { isInstalled, isIPhone } from "./device";
import { useInstall } from "./install";
import { WillNotLast } from "./WillNotLast";

/** Where the data is, and how to make it last. */
export function StorageGuide() {
  const { t } = useWords();
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persist().then(setPersisted), []);
  return (
    <section class="sheet stack storage-guide">
      <WillNotLast />
      <p>
        {t(
          "Your games, cards and decks are on this device only. Clearing the browser's data erases them.",
        )}
      </p>
      <p data-persisted={persisted}>
        {persisted
          ? t("This browser has agreed not to erase them by itself.")
          : t(
              "This browser may also erase them by itself when space runs low. Safari does so after seven days without a visit, unless Fudaba is installed.",
            )}
      </p>
      {!isInstalled() && <HowToInstall />}
      {isIPhone() && <FromSafari />}
      <OfflineState />
    </section>
  );
}

export function HowToInstall() {
  const { t } = useWords();
  const install = useInstall();
  if (install) {
    return (
      <button class="primary" onClick={install}>
        {t("Install the app")}
      </button>
    );
  }
  return (
    <p>
      {isIPhone()
        ? t(
            "To install Fudaba, tap the browser's Share button, then “Add to Home Screen”. Open it from its new icon.",
          )
        : t("To install Fudaba, choose “Install” or “Add to Home screen” in the browser's menu.")}
    </p>
  );
}

export function FromSafari() {
  const { t } = useWords();
  return (
    <>
      <p>{t("The installed app cannot see what Safari holds. To move your data across:")}</p>
      <ol>
        <li>{t("In Safari, save a backup to Files from the Backup page.")}</li>
        <li>{t("Open Fudaba from its icon on the Home Screen, and go to its Backup page.")}</li>
        <li>{t("Restore that backup. From then on, use only the app.")}</li>
      </ol>
    </>
  );
}
