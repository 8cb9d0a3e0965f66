import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, Translated } from "../messages";
import { ON_SITE } from "../onSite";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { InstallFirst } from "../site/keeping/HomeAdvice";
import { call, problemsOf } from "../transport/calls";
import type { AnswerOf } from "../transport/transport";
import { onChosenFile } from "./chosenFile";
import { OpenButton, Progress } from "./parts";
import { RestorePreview } from "./RestorePreview";
import { SetFilePreview } from "./SetFilePreview";
import { release, upload } from "./transfers";

interface Opening {
  share?: number;
  problems?: Translated[];
  opened?: { transfer: string; about: AnswerOf<"set_files.open"> };
}

function useOpening(file: File | undefined): Opening {
  const [opening, setOpening] = useState<Opening>({});
  useEffect(() => {
    if (!file) return;
    const leaving = new AbortController();
    const show = (now: Opening) => leaving.signal.aborted || setOpening(now);
    async function open(chosen: File) {
      const transfer = await upload(chosen, (share) => show({ share }), leaving.signal);
      leaving.signal.onabort = () => release(transfer);
      show({});
      show({ opened: { transfer, about: await call("set_files.open", { transfer }) } });
    }
    show({});
    open(file).catch((error) => show({ problems: problemsOf(error) }));
    return () => leaving.abort();
  }, [file]);
  return opening;
}

/** Opens a set file or a backup, whichever it is given. */
export function OpenPage({ games }: { games: GameInfo[] }) {
  const { t } = useWords();
  const [file, setFile] = useState<File>();
  useLayoutEffect(() => onChosenFile(setFile), []);
  const { share, problems, opened } = useOpening(file);

  if (opened?.about.type === "set") {
    const { transfer, about } = opened;
    const game = games.find(({ name }) => name === about.game)!;
    return (
      <Page game={game.name}>
        <SetFilePreview key={transfer} {...{ transfer, about, game }} />
      </Page>
    );
  }
  if (opened && file) {
    return (
      <Page>
        <RestorePreview key={opened.transfer} transfer={opened.transfer} name={file.name} />
      </Page>
    );
  }
  return (
    <Page>
      {ON_SITE && !file && <InstallFirst />}
      <h1>{file ? t("Open a file") : t("Open a set file")}</h1>
      <section class="sheet stack">
        <p class="file-name">
          {file?.name ??
            t(
              "A set file (.fudaba) holds a collector's cards, photos and decks. Choose one, or drop it on any page. Nothing is saved until you say so.",
            )}
        </p>
        <ProblemList problems={problems ?? []} />
        {file && !problems ? (
          <Progress label={t("Reading…")} share={share} />
        ) : (
          <div class="row">
            <OpenButton kind="primary">{t("Choose a file")}</OpenButton>
          </div>
        )}
      </section>
    </Page>
  );
}
