import "./steps.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { CardSaved, PhotoStep, WaitingPhoto } from "../../messages";
import { Picture } from "../../parts/cards/Card";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import { type Cells, titleOf } from "../labels";
import { CardForm, startAt } from "./CardForm";
import { type EditedSet, followingCard, useEditing } from "./editing";
import { useWaitingPhotos } from "./waiting";

interface Props extends EditedSet {
  onChange: () => void;
}

/** The editor for each photo that waits for its card, with the photo beside the fields. */
export function PhotoSteps({ onChange, ...edited }: Props) {
  const waiting = useWaitingPhotos(edited.game, edited.set.id);
  const { step } = waiting;
  useEffect(() => onChange, []);
  useEffect(() => {
    if (step && !step.photo) location.replace(`#/sets/${edited.game}/${edited.set.id}`);
  }, [step]);
  useEffect(followKeyboard, []);
  return (
    <>
      <ProblemList problems={waiting.problems} />
      {step?.photo && <Step {...{ edited, waiting, step }} photo={step.photo} />}
    </>
  );
}

interface StepProps {
  edited: EditedSet;
  waiting: ReturnType<typeof useWaitingPhotos>;
  step: PhotoStep;
  photo: WaitingPhoto;
}

function Step({ edited, waiting: { first, go, isMoving }, step, photo }: StepProps) {
  const { t } = useWords();
  const entry = step.card ?? undefined;
  const editing = useEditing(edited, {
    entry,
    name: `photo/${photo.identity}`,
    first: { number: step.next_number, ...first },
    fixed: { image: photo.image },
  });
  const [saved, setSaved] = useState<Cells>();
  const [large, setLarge] = useState(false);
  const { cells, checked, fresh } = editing;
  useLayoutEffect(() => startAt(entry?.face ? ".primary" : "[name=name]"), [photo.identity]);

  function next({ next_number }: CardSaved) {
    setSaved(cells);
    const card = step.following_card;
    return go({
      photo: photo.next,
      card,
      first: followingCard(edited.columns, cells, next_number),
    });
  }

  const number = !entry && fresh && checked?.typed.en.number;
  const sameNumber = step.cards.find((it) => it.number === number);
  const picture = <Picture game={edited.game} image={photo.image} />;
  const turnTo = (to: string, label: string, sign: string) => (
    <button type="button" aria-label={label} onClick={() => void go({ photo: to })}>
      {sign}
    </button>
  );

  const preview = (
    <>
      <button
        type="button"
        class="step-photo"
        aria-label={t("Enlarge the photo")}
        onClick={() => setLarge(true)}
      >
        {picture}
      </button>
      {step.waiting > 1 && (
        <div class="row ends">
          {turnTo(photo.previous, t("The previous photo"), "‹")}
          {photo.place} / {step.waiting}
          {turnTo(photo.next, t("The next photo"), "›")}
        </div>
      )}
    </>
  );

  const whose = step.cards.length > 0 && (
    <div class="editor-field stack whose-photo">
      <label class="labelled">
        {t("This photo is of")}
        <select
          name="card"
          value={entry?.identity ?? ""}
          onChange={(it) => void go({ card: it.currentTarget.value })}
        >
          <option value="">{t("A new card")}</option>
          {step.cards.map((it) => (
            <option key={it.identity} value={it.identity}>
              {`${it.number} ${it.name}`.trim()}
            </option>
          ))}
        </select>
      </label>
      {entry?.cells.image && <p class="doubt">{t("It replaces this card's picture.")}</p>}
      {sameNumber && (
        <button type="button" onClick={() => void go({ card: sameNumber.identity })}>
          {t("Give it to {card}", { card: titleOf({ ...sameNumber }) })}
        </button>
      )}
    </div>
  );

  return (
    <>
      <CardForm
        {...{ ...edited, editing, preview }}
        kind="stepping"
        title={t("Photos left: {waiting}", { waiting: step.waiting })}
        before={whose}
        after={
          <button
            type="button"
            class="removing"
            onClick={() => editing.remove(photo.identity, () => go({ photo: photo.next }))}
          >
            {t("Discard this photo")}
          </button>
        }
        status={saved && t("✓ Saved {added}", { added: titleOf(saved) })}
        buttons={<button class="primary">{step.waiting > 1 ? t("Save, next") : t("Save")}</button>}
        onSubmit={() => isMoving() || editing.save(next)}
      />
      {large && (
        <Dialog title={t("Photo")} kind="large-photo" onClose={() => setLarge(false)}>
          {picture}
        </Dialog>
      )}
    </>
  );
}

/** A phone's keyboard slides the page up, and a sticky photo with it, unless this says how far. */
function followKeyboard() {
  const { style } = document.documentElement;
  const follow = () => style.setProperty("--slid", `${visualViewport!.offsetTop}px`);
  visualViewport?.addEventListener("scroll", follow);
  visualViewport?.addEventListener("resize", follow);
  return () => {
    visualViewport?.removeEventListener("scroll", follow);
    visualViewport?.removeEventListener("resize", follow);
  };
}
