import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { WrittenSetFile } from "../messages";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import { Lines, Progress } from "./parts";
import { save } from "./transfers";

export function SetFileExport({ game, set }: { game: string; set: string }) {
  const { t } = useWords();
  const which = { game, card_set: set };
  const { answer: decks, problems: unread } = useCall("sets.deck_names", which);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [share, setShare] = useState<number>();
  const [written, setWritten] = useState<WrittenSetFile>();
  const { run, busy, problems } = useAction();
  const toggle = (deck: string) =>
    setLeftOut(leftOut.includes(deck) ? leftOut.filter((it) => it !== deck) : [...leftOut, deck]);

  async function write(all: string[]) {
    setWritten(undefined);
    setShare(undefined);
    const chosen = all.filter((deck) => !leftOut.includes(deck));
    const file = await call("set_files.export", { ...which, decks: chosen });
    await save(file, setShare);
    setWritten(file);
  }

  return (
    <>
      <p>
        {t(
          "A set file gives a friend the cards, photos and decks. It leaves out your own columns, your notes on decks and your owned counts.",
        )}
      </p>
      {decks && decks.length > 0 && (
        <div class="row" role="group" aria-label={t("Decks to include")}>
          <span class="muted">{t("Decks to include")}</span>
          {decks.map((deck) => (
            <button
              class="switch"
              aria-pressed={!leftOut.includes(deck)}
              onClick={() => toggle(deck)}
            >
              {leftOut.includes(deck) ? deck : `✓ ${deck}`}
            </button>
          ))}
        </div>
      )}
      <button
        name="set-file"
        class="primary"
        aria-disabled={busy || !decks}
        onClick={() => decks && run(() => write(decks))}
      >
        {t("Save a set file")}
      </button>
      {busy && <Progress label={t("Making the file…")} share={share} />}
      <ProblemList problems={[...unread, ...problems]} />
      {written && (
        <>
          <p class="file-name" role="status">
            {t("✓ Look for {name} in your downloads.", { name: written.name })}
          </p>
          <Lines of={written.warnings} kind="doubt" />
        </>
      )}
    </>
  );
}
