import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../language";
import type { SetSummary } from "../../messages";
import { useInputPause } from "../../parts/inputPause";
import { ProblemList } from "../../parts/ProblemList";
import { FileButton } from "../parts/FileButton";
import { Corners } from "./Corners";
import { useCutting } from "./cutting";
import { GridFields, Pockets } from "./GridControls";
import { PICTURES } from "./images";
import { NamedPhotos } from "./NamedPhotos";
import { WaitingNotice } from "./WaitingNotice";

interface Props {
  game: string;
  set: SetSummary;
  waiting: number;
  onChange: () => void;
}

/** Photos of binder pages, or of cards laid in rows, become a photo for each card. */
export function CutPhotos({ game, set, waiting, onChange }: Props) {
  const { t } = useWords();
  const base = `sets/${game}/${set.id}`;
  const { left, photo, plan, busy, ...cutting } = useCutting(game, set.id, onChange);
  const [named, setNamed] = useState(false);
  const count = plan.grid.rows * plan.grid.columns - plan.skipped.length;
  useInputPause([left]);
  useLayoutEffect(() => scrollTo(0, 0), [left]);

  const choosing = (
    <>
      <p>
        {t(
          "Photograph a binder page, or cards laid in rows. Fudaba cuts out and straightens each card. You can choose many photos at once.",
        )}
      </p>
      <div class="set-actions">
        <FileButton kind="by-touch" accept={PICTURES} capture="environment" onFiles={cutting.add}>
          {t("Take a photo")}
        </FileButton>
        <FileButton
          kind={waiting ? "" : "primary"}
          accept={PICTURES}
          multiple
          onFiles={cutting.add}
        >
          {busy ? t("Opening…") : t("Choose photos")}
        </FileButton>
        <button onClick={() => setNamed(true)}>{t("Files named after their cards")}</button>
      </div>
      <WaitingNotice base={base} waiting={waiting} />
    </>
  );

  return (
    <>
      <header class="photos-header">
        <a class="button quiet back" href={`#/${base}`}>
          ‹ {set.name}
        </a>
        <h1>{left ? t("Photos to cut: {left}", { left }) : t("Add photos")}</h1>
      </header>
      <ProblemList problems={cutting.problems} />
      {left === 0 && choosing}
      {!!left && (
        <div class="cutting" aria-busy={busy}>
          <div>
            <p class="muted">
              {t("Drag the four rings onto the outer corners of the outer cards.")}
            </p>
            {photo && (
              <Corners {...plan} photo={photo} onChange={cutting.setGrid} onPocket={cutting.skip} />
            )}
          </div>
          <div class="stack">
            <GridFields grid={plan.grid} onChange={cutting.setGrid} />
            <p class="muted">{t("Press an empty pocket to skip it.")}</p>
            {photo && (
              <Pockets photo={photo} plan={plan} onSkip={cutting.skip} onTurn={cutting.turn} />
            )}
            <div class="row">
              <button class="removing" onClick={cutting.discard}>
                {t("Discard this photo")}
              </button>
              {left > 1 && (
                <button name="all" onClick={cutting.cutAll}>
                  {t("Cut all {left} with this grid", { left })}
                </button>
              )}
            </div>
          </div>
          <div class="saving stack">
            <button class="primary" aria-disabled={busy || !photo} onClick={photo && cutting.cut}>
              {busy ? t("Cutting…") : t("Cut out the cards: {count}", { count })}
            </button>
          </div>
        </div>
      )}
      {named && (
        <NamedPhotos
          which={{ game, card_set: set.id }}
          onChange={onChange}
          onClose={() => setNamed(false)}
        />
      )}
    </>
  );
}
