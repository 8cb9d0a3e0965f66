import { useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import { tr, useWords } from "../language";
import { useAction, useAnswer } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import type { Text } from "../protocol";
import { PICTURES, sendPhoto } from "./photos";
import { FileButton, SheetButtons } from "./pieces";
import type { CardSet } from "./shapes";

interface Props {
  game: string;
  set: CardSet;
  onChange: () => void;
}

export function SetTools({ game, set, onChange }: Props) {
  const { t } = useWords();
  const base = `sets/${game}/${set.id}`;
  const [tool, setTool] = useState<"export" | "photos" | "rename" | "delete">();
  const { run, problems } = useAction();
  const close = () => setTool(undefined);
  async function remove() {
    await ask(base, undefined, "DELETE");
    location.hash = `#/sets/${game}`;
  }
  return (
    <div class="row set-tools">
      <a class="button" href={`#/sets/${game}/import/${set.id}`}>
        {t("Import")}
      </a>
      <button onClick={() => setTool("export")}>{t("Export")}</button>
      <button onClick={() => setTool("photos")}>{t("Add photos")}</button>
      <button onClick={() => setTool("rename")}>{t("Rename")}</button>
      <button onClick={() => setTool("delete")}>{t("Delete")}</button>
      {tool === "export" && (
        <Dialog title={t("Export")} onClose={close}>
          <p>
            {t(
              "A sheet of every card, drafts too, to keep, edit or give to a friend. Photos stay on this computer.",
            )}
          </p>
          <SheetButtons path={`${base}/export`} name={set.name} />
        </Dialog>
      )}
      {tool === "photos" && <ManyPhotos base={base} onChange={onChange} onClose={close} />}
      {tool === "rename" && (
        <NameDialog
          title={t("Rename")}
          label={t("The set's name")}
          name={set.name}
          onName={(name) => ask(base, { name }, "PATCH").then(onChange).then(close)}
          onClose={close}
        />
      )}
      {tool === "delete" && (
        <Dialog title={t("Delete this set?")} onClose={close}>
          <p>
            {t(
              "“{name}” and its decks can no longer be played. You can bring it back from the list of sets.",
              { name: set.name },
            )}
          </p>
          <DecksOf base={base} />
          <ProblemList problems={problems} />
          <div class="row">
            <button class="removing" onClick={() => run(remove)}>
              {t("Delete", { context: "shelf" })}
            </button>
            <button onClick={close}>{t("Keep it")}</button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function DecksOf({ base }: { base: string }) {
  const { t } = useWords();
  const { answer: decks = [] } = useAnswer<string[]>(`${base}/decks`);
  if (decks.length === 0) return null;
  return <p class="doubt">{t("Its decks: {decks}", { decks: decks.join(t(", ")) })}</p>;
}

interface PhotosProps {
  base: string;
  onChange: () => void;
  onClose: () => void;
}

function ManyPhotos({ base, onChange, onClose }: PhotosProps) {
  const { t } = useWords();
  const { run } = useAction();
  const [done, setDone] = useState<{ added: number; of: number; refused: Text[] }>();
  async function add(files: File[]) {
    let [added, refused] = [0, [] as Text[]];
    for (const file of files) {
      try {
        await sendPhoto(`${base}/photo?name=${encodeURIComponent(file.name)}`, file);
        added += 1;
      } catch (error) {
        const named = (problem: Text) => tr("{name}: {problem}", { name: file.name, problem });
        refused = [...refused, ...problemsOf(error).map(named)];
      }
      setDone({ added, of: files.length, refused });
    }
    onChange();
  }
  return (
    <Dialog title={t("Add photos")} onClose={onClose}>
      <p>
        {t(
          "Each file goes to the card that it is named after: by number (12.jpg), by name, or as in the sheet's image column.",
        )}
      </p>
      <FileButton kind="primary" accept={PICTURES} multiple onFiles={(it) => run(() => add(it))}>
        {t("Choose photos")}
      </FileButton>
      <p role="status">{done && t("Added {added} of {of}.", { added: done.added, of: done.of })}</p>
      <ProblemList problems={done?.refused ?? []} />
    </Dialog>
  );
}
