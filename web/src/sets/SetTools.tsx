import { useState } from "preact/hooks";
import { SetFileExport } from "../backup/SetFileExport";
import { ReadAgain } from "../effects/ReadAgain";
import { useWords } from "../language";
import type { SetSummary } from "../messages";
import { Dialog } from "../parts/Dialog";
import { NameDialog } from "../parts/NameDialog";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";
import type { RequestOf } from "../transport/transport";
import { SheetButtons } from "./parts/SheetButtons";

type WhichSet = RequestOf<"sets.delete">;

interface Props {
  game: string;
  set: SetSummary;
  onChange: () => void;
}

export function SetTools({ game, set, onChange }: Props) {
  const { t } = useWords();
  const which = { game, card_set: set.id };
  const [tool, setTool] = useState<"export" | "rename" | "delete">();
  const { run, problems } = useAction();
  const close = () => setTool(undefined);
  async function remove() {
    await call("sets.delete", which);
    location.hash = `#/sets/${game}`;
  }
  return (
    <div class="row set-tools">
      <a class="button" href={`#/sets/${game}/import/${set.id}`}>
        {t("Import")}
      </a>
      <button onClick={() => setTool("export")}>{t("Export")}</button>
      <ReadAgain game={game} set={set} onChange={onChange} />
      <button onClick={() => setTool("rename")}>{t("Rename")}</button>
      <button onClick={() => setTool("delete")}>{t("Delete")}</button>
      {tool === "export" && (
        <Dialog title={t("Export")} onClose={close}>
          <SetFileExport game={game} set={set.id} />
          <p>{t("A sheet has every card and column, to keep or to edit, but no photos.")}</p>
          <SheetButtons game={game} set={set.id} />
        </Dialog>
      )}
      {tool === "rename" && (
        <NameDialog
          title={t("Rename")}
          label={t("The set's name")}
          name={set.name}
          onName={(name) =>
            call("sets.rename", { ...which, name })
              .then(onChange)
              .then(close)
          }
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
          <DecksOf which={which} />
          <ProblemList problems={problems} />
          <div class="row">
            <button class="removing" onClick={() => run(remove)}>
              {t("Delete", { context: "list" })}
            </button>
            <button onClick={close}>{t("Keep it")}</button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function DecksOf({ which }: { which: WhichSet }) {
  const { t } = useWords();
  const { answer: decks = [] } = useCall("sets.deck_names", which);
  if (decks.length === 0) return null;
  return <p class="doubt">{t("Its decks: {decks}", { decks: decks.join(t(", ")) })}</p>;
}
