import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { MadeBackup } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { lastBackup, noteBackup } from "./lastBackup";
import { Lines, OpenButton, Progress } from "./parts";
import { save } from "./transfers";

/** `children` are a host's own advice on keeping the data. */
export function BackupPage({ children }: { children?: ComponentChildren }) {
  const { language, t } = useWords();
  const { answer: held, problems: unread } = useCall("backups.contents", {});
  const { run, busy, problems } = useAction();
  const [share, setShare] = useState<number>();
  const [made, setMade] = useState<MadeBackup>();
  const last = lastBackup();

  async function make() {
    setMade(undefined);
    setShare(undefined);
    const begun = Date.now() / 1000;
    const backup = await call("backups.make", {});
    await save(backup, setShare);
    noteBackup(begun);
    setMade(backup);
  }

  return (
    <Page>
      <h1>{t("Backup")}</h1>
      <section class="sheet stack">
        <h2>{t("Keep a copy")}</h2>
        <p>
          {t(
            "One file holds your card sets, photos, decks, owned counts, games, progress and lab reports. Keep it private, and somewhere other than this device.",
          )}
        </p>
        <p class="muted">
          {held && t("Card sets: {sets}. Decks: {decks}. Games: {games}.", { ...held })}
          <br />
          {last
            ? t("Last backup from this browser: {time}", {
                time: new Date(last * 1000).toLocaleString(language),
              })
            : t("This browser has not saved a backup yet.")}
        </p>
        <div class="row">
          <button name="backup" class="primary" aria-disabled={busy} onClick={() => run(make)}>
            {t("Save a backup")}
          </button>
        </div>
        {busy && <Progress label={t("Making the file…")} share={share} />}
        <ProblemList problems={[...unread, ...problems, ...(made?.problems ?? [])]} />
        {made && (
          <>
            <p class="file-name" role="status">
              {made.problems.length
                ? t("{name} holds all that is sound. Keep your earlier backups too.", {
                    name: made.name,
                  })
                : t("✓ Look for {name} in your downloads.", { name: made.name })}
            </p>
            <Lines of={made.warnings} kind="doubt" />
          </>
        )}
      </section>
      <section class="sheet stack">
        <h2>{t("Restore a backup")}</h2>
        <p>
          {t(
            "It may come from a phone or a computer. It is merged with what you have here, and you see what would change first.",
          )}
        </p>
        <div class="row">
          <OpenButton>{t("Choose a backup")}</OpenButton>
        </div>
      </section>
      {children}
    </Page>
  );
}
