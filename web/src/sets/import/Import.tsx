import { useLayoutEffect, useState } from "preact/hooks";
import { isOurs, openFile } from "../../backup/chosenFile";
import { useWords } from "../../language";
import type { SetListing } from "../../messages";
import { ProblemList } from "../../parts/ProblemList";
import { keep, recall } from "../../parts/storage";
import { call, contentOf } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { FileButton } from "../parts/FileButton";
import { ImportPreview } from "./ImportPreview";
import { useUnsavedImport } from "./unsavedImport";

interface Props {
  game: string;
  listing: SetListing;
  into: string;
}

const pastedKey = (game: string) => `sets/${game}/pasted`;

export function Import({ game, listing, into }: Props) {
  const { t } = useWords();
  const { unsaved, restored, loaded, ...kept } = useUnsavedImport(`import/${game}/${into}`);
  const [pasted, setPasted] = useState(() => recall(pastedKey(game)));
  useLayoutEffect(() => keep(pastedKey(game), pasted), [pasted]);
  const { run, busy, problems } = useAction();
  const read = (content: Blob, name: string) =>
    run(async () => {
      const sheet = await call("imports.read", { game, content: await contentOf(content) });
      const namesake = listing.sets.find((set) => !set.deleted && set.name === name);
      const usual = { replacing: false, keep_as_text: false, take_copies: false };
      const choices = { ...usual, name, answers: {}, match_by: null };
      kept.change({
        sheet,
        leftOut: [],
        choices: { ...choices, into: into || (namesake?.id ?? "") },
      });
    });
  async function leaveFor(id: string) {
    keep(pastedKey(game), "");
    await kept.forget();
    location.hash = `#/sets/${game}/${id}`;
  }
  if (!loaded) return null;
  return (
    <>
      <div>
        <a class="button quiet back" href={`#/sets/${game}/${into}`}>
          ‹ {t("Back")}
        </a>
        <h1>{t("Import a spreadsheet")}</h1>
        <p class="muted">{t("Nothing is saved until you say so.")}</p>
      </div>
      {restored && (
        <p class="sheet" role="status">
          {t("The import that you had not saved is back, with your corrections.")}
        </p>
      )}
      {unsaved ? (
        <ImportPreview
          {...{ game, listing, unsaved }}
          onChange={(it) => kept.change(it)}
          onBack={() => void kept.forget()}
          onSaved={leaveFor}
        />
      ) : (
        <section class="sheet stack">
          <FileButton
            kind="primary"
            accept=".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.md,.html,.htm,.fudaba,text/*"
            onFiles={([file]) =>
              isOurs(file!) ? openFile(file!) : read(file!, file!.name.replace(/\.\w+$/, ""))
            }
          >
            {busy ? t("Reading…") : t("Choose a file (Excel, LibreOffice, CSV)")}
          </FileButton>
          <ProblemList problems={problems} />
          <label class="labelled">
            {t("Or paste rows copied from a spreadsheet or a wiki")}
            <textarea rows={6} value={pasted} onInput={(it) => setPasted(it.currentTarget.value)} />
          </label>
          <button
            aria-disabled={!pasted.trim()}
            onClick={() => pasted.trim() && read(new Blob([pasted]), t("My cards"))}
          >
            {t("Read the pasted rows")}
          </button>
        </section>
      )}
    </>
  );
}
