import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { CardSaved, StoredCard } from "../../messages";
import { ProblemList } from "../../parts/ProblemList";
import { call } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { type Cells, titleOf } from "../labels";
import { FileButton } from "../parts/FileButton";
import { SetCardFace } from "../parts/SetCardFace";
import { PICTURES, photoOf } from "../photos/images";
import { StraightenDialog } from "../photos/StraightenDialog";
import { CardForm, startAt } from "./CardForm";
import { type EditedSet, followingCard, useEditing } from "./editing";

export interface CardEditorProps extends EditedSet {
  /** The card to change. Without one, the editor adds a card after each that is saved. */
  entry?: StoredCard;
  firstNumber: string;
  onSaved: () => void;
  onNext?: () => void;
  onRemoved: (cells: Cells) => void;
}

export function CardEditor({ game, set, columns, entry, firstNumber, ...on }: CardEditorProps) {
  const { t } = useWords();
  const edited = { game, set, columns };
  const editing = useEditing(edited, { entry, name: "new", first: { number: firstNumber } });
  const { cells, checked } = editing;
  const [added, setAdded] = useState<Cells>();
  const [straightening, setStraightening] = useState(false);
  const photo = useAction();
  useLayoutEffect(() => {
    // On a phone, the keyboard would cover a card that was opened only to be looked at.
    startAt(entry && matchMedia("(pointer: coarse)").matches ? undefined : "[name=name]");
  }, [added]);

  const image = checked?.cells.image ?? ""; // an unsaved photo is shown only once it is checked
  const setImage = (to: string) => editing.setCells((old) => ({ ...old, image: to }));
  const leave = () => (location.hash = `#/sets/${game}/${set.id}`);
  const next = entry ? (on.onNext ?? leave) : addAnother;

  function save(then: (saved: CardSaved) => unknown) {
    if (photo.busy) return;
    editing.save((saved) => {
      on.onSaved();
      then(saved);
    });
  }

  function addAnother(saved: CardSaved) {
    editing.startFrom(followingCard(columns, cells, saved.next_number));
    setAdded(cells);
  }

  function close() {
    const isBlankAfterLast = !entry && !cells.name && !cells.image && added;
    if (isBlankAfterLast) leave();
    else save(leave);
  }

  const remove = ({ identity }: StoredCard) =>
    editing.remove(identity, ({ replaced }) => {
      on.onSaved();
      if (replaced) on.onRemoved(replaced);
      leave();
    });

  const takePhoto = ([file]: File[]) =>
    photo.run(async () => {
      setImage(await call("photos.add", { game, picture: await photoOf(file!) }));
    });

  const preview = (
    <>
      {checked && <SetCardFace game={game} entry={checked} />}
      <div class="stack">
        <FileButton kind="by-touch" accept={PICTURES} capture="environment" onFiles={takePhoto}>
          {t("Take a photo")}
        </FileButton>
        <FileButton accept={PICTURES} onFiles={takePhoto}>
          {photo.busy ? t("Sending…") : t("Choose a photo")}
        </FileButton>
        {image.startsWith("photos/") && (
          <button type="button" onClick={() => setStraightening(true)}>
            {t("Straighten")}
          </button>
        )}
        {cells.image && (
          <button type="button" onClick={() => setImage("")}>
            {t("No photo")}
          </button>
        )}
        <ProblemList problems={photo.problems} />
      </div>
    </>
  );

  return (
    <>
      <CardForm
        {...{ ...edited, editing, preview }}
        title={entry ? t("Edit the card") : t("Add cards")}
        after={
          entry && (
            <button type="button" class="removing" onClick={() => remove(entry)}>
              {t("Remove this card")}
            </button>
          )
        }
        status={added && !cells.name ? t("✓ Saved {added}", { added: titleOf(added) }) : undefined}
        buttons={
          <>
            <button class="primary">{next === leave ? t("Save") : t("Save, next")}</button>
            {next !== leave && (
              <button type="button" onClick={close}>
                {t("Save, close")}
              </button>
            )}
          </>
        }
        onSubmit={() => save(next)}
      />
      {straightening && (
        <StraightenDialog
          game={game}
          image={image}
          onDone={(straightened) => {
            setImage(straightened);
            setStraightening(false);
          }}
          onClose={() => setStraightening(false)}
        />
      )}
    </>
  );
}
