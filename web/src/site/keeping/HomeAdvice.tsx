import "./keeping.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lastBackup } from "../../backup/lastBackup";
import { useWords } from "../../language";
import { Dialog } from "../../parts/Dialog";
import { keep, recall } from "../../parts/storage";
import { useCall } from "../../transport/hooks";
import { OfflineState, Update } from "../offline/Offline";
import { isInAnotherApp, isInstalled, isIPhone } from "./device";
import { FromSafari, HowToInstall } from "./Guide";
import { WillNotLast } from "./WillNotLast";

const MUCH_PROGRESS = 20; // results and tries at puzzles
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Advice that "Not now" puts off for a week. */
function useAdvice(name: string) {
  const key = `put off ${name}`;
  const [putOff, setPutOff] = useState(Number(recall(key)));
  function later() {
    keep(key, String(Date.now()));
    setPutOff(Date.now());
  }
  return { name, isDue: Date.now() - putOff > WEEK_MS, later };
}

function Advice(props: { about: ReturnType<typeof useAdvice>; children: ComponentChildren }) {
  const { t } = useWords();
  return (
    <aside class="advice" data-advice={props.about.name}>
      {props.children}
      <button class="quiet" onClick={props.about.later}>
        {t("Not now")}
      </button>
    </aside>
  );
}

/** At most one piece of advice, and none before there is something to lose. */
function NextStep() {
  const { t } = useWords();
  const { answer: held } = useCall("backups.contents", {});
  const [bring, install, backUp] = [useAdvice("bring"), useAdvice("install"), useAdvice("back up")];
  if (!held || isInAnotherApp()) return null;

  if (held.sets + held.decks + held.games + held.progress === 0) {
    if (!(bring.isDue && isIPhone() && isInstalled())) return null;
    return (
      <Advice about={bring}>
        <p>{t("Have you used Fudaba in Safari? Its games and cards are not here yet.")}</p>
        <a class="button" href="#/backup">
          {t("Bring them across")}
        </a>
      </Advice>
    );
  }
  const saved = lastBackup() * 1000;
  const isUnsaved = held.changed * 1000 > saved && Date.now() - saved > WEEK_MS;
  const hasCards = held.sets + held.decks > 0;
  if (backUp.isDue && isUnsaved && (hasCards || held.progress >= MUCH_PROGRESS)) {
    return (
      <Advice about={backUp}>
        <p>
          {hasCards
            ? t("Your latest cards and decks are on this device only. Keep a backup of them.")
            : t("Your latest progress is on this device only. Keep a backup of it.")}
        </p>
        <a class="button" href="#/backup">
          {t("Go to Backup")}
        </a>
      </Advice>
    );
  }
  if (!install.isDue || isInstalled()) return null;
  return (
    <Advice about={install}>
      <p>{t("Install Fudaba as an app, so that the browser does not erase your games.")}</p>
      {isIPhone() ? <IPhoneSteps /> : <HowToInstall />}
    </Advice>
  );
}

function IPhoneSteps() {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button name="how" onClick={() => setOpen(true)}>
        {t("Show me how")}
      </button>
      {isOpen && (
        <Dialog title={t("Install the app")} kind="storage-guide" onClose={() => setOpen(false)}>
          <HowToInstall />
          <FromSafari />
          <a class="button primary" href="#/backup">
            {t("Go to Backup")}
          </a>
        </Dialog>
      )}
    </>
  );
}

export function HomeAdvice() {
  return (
    <>
      <Update />
      <WillNotLast />
      <NextStep />
      <OfflineState failedOnly />
    </>
  );
}

/** Before cards are entered, since an iPhone's app starts with nothing of Safari's. */
export function InstallFirst() {
  const { t } = useWords();
  const advice = useAdvice("install first");
  return (
    <>
      <WillNotLast />
      {advice.isDue && isIPhone() && !isInstalled() && !isInAnotherApp() && (
        <Advice about={advice}>
          <p>
            {t(
              "Install Fudaba before you enter cards. Safari erases them after seven days without a visit, and the installed app cannot see what Safari holds.",
            )}
          </p>
          <HowToInstall />
        </Advice>
      )}
    </>
  );
}
