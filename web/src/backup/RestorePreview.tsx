import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { RestorePreview as Preview } from "../messages";
import { useInputPause } from "../parts/inputPause";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { Lines, OpenButton, Progress } from "./parts";

export function RestorePreview({ transfer, name }: { transfer: string; name: string }) {
  const { t } = useWords();
  const [older, setOlder] = useState(false);
  const [done, setDone] = useState(false);
  const asked = { transfer, take_older: older };
  const { answer: preview, problems, fresh, refresh } = useCall("backups.preview", asked);
  const saving = useAction();
  useInputPause([done, Boolean(preview)]);
  const ready = fresh && preview && problems.length === 0 && !saving.busy;

  async function restore({ rests_on }: Preview) {
    await call("backups.restore", { ...asked, rests_on }).catch((error: unknown) => {
      refresh();
      throw error;
    });
    setDone(true);
  }

  return (
    <>
      <div>
        <a class="button quiet back" href="#/backup">
          ‹ {t("Backup")}
        </a>
        <h1>{t("Restore a backup")}</h1>
        <p class="muted file-name">{name}</p>
      </div>
      <ProblemList problems={[...problems, ...(preview?.problems ?? [])]} />
      {!preview &&
        (problems.length ? (
          <OpenButton>{t("Choose a file")}</OpenButton>
        ) : (
          <Progress label={t("Reading…")} />
        ))}
      {preview && (
        <section class="sheet stack restore-changes">
          <h2>{preview.changes.length ? t("What changes") : t("There is nothing to restore.")}</h2>
          <Lines of={preview.changes} />
          {preview.unchanged > 0 && (
            <p class="muted">{t("Already here: {count}", { count: preview.unchanged })}</p>
          )}
        </section>
      )}
      {preview && !done && (older || preview.older.length > 0) && (
        <section class="sheet stack">
          <h2>{t("Changed here since the backup")}</h2>
          <Lines of={preview.older} />
          <p class="muted">{t("Yours stay as they are.")}</p>
          <button class="switch" aria-pressed={older} onClick={() => setOlder(!older)}>
            {t("Take in the older ones too")}
          </button>
        </section>
      )}
      {preview && (
        <div class="saving stack">
          <ProblemList problems={saving.problems} />
          {saving.busy && <Progress label={t("Restoring…")} />}
          {done && <p role="status">{t("✓ The backup is restored.")}</p>}
          {done || preview.changes.length === 0 ? (
            <a class="button primary" href="#/">
              {t("To the home page")}
            </a>
          ) : (
            <button
              name="restore"
              class="primary"
              aria-disabled={!ready}
              onClick={() => ready && saving.run(() => restore(preview))}
            >
              {t("Restore")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
