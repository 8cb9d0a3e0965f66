import { useEffect, useState } from "preact/hooks";
import { useWords } from "../language";
import type { PoolCard } from "../messages";
import { ProblemList } from "../parts/ProblemList";
import { CardDialog, OwnedStepper } from "./cards/CardDialog";
import { MOST_OWNED, useCounts } from "./cards/counts";
import { Finder } from "./cards/Finder";
import { Stepper } from "./cards/Stepper";
import { usePoolCall, usePool } from "./pool";

const FEW = 3;

export function Owned() {
  const { say, t } = useWords();
  const { link } = usePool();
  const counts = useCounts();
  const [shown, setShown] = useState<PoolCard>();
  const { answer: outline, problems } = usePoolCall("decks.outline", {});
  const { answer: held, refresh } = usePoolCall("owned.summary", {});
  useEffect(() => void (counts.version && refresh()), [counts.version]);
  if (!outline || !held) return <ProblemList problems={problems} />;
  return (
    <div class="decks stack">
      <div class="heading">
        <a class="button" href={link()}>
          {t("‹ Decks")}
        </a>
        <h1>{t("Cards I own")}</h1>
      </div>
      <p class="owned-total">
        {t("Cards: {copies}. Kinds: {kinds}. Each change is saved at once.", {
          copies: held.copies,
          kinds: held.kinds,
        })}
      </p>
      <ProblemList problems={held.problems} />
      {held.absent.length > 0 && (
        <details class="sheet absent" open={held.absent.length <= FEW}>
          <summary>{t("Owned, but not playable in this set")}</summary>
          {held.absent.map(({ key, copies, why }) => (
            <div class="row ends">
              <span>{`${copies} × ${say(why)}`}</span>
              <button onClick={() => counts.change("cards", key, copies, -copies)}>
                {t("Forget it")}
              </button>
            </div>
          ))}
        </details>
      )}
      {outline.stickers.length > 0 && (
        <details class="sheet">
          <summary>{t("Stickers I own")}</summary>
          <div class="stickers">
            {outline.stickers.map(({ key, label }) => {
              const count = counts.ofSticker(key, held.stickers[key]);
              return (
                <div class="row ends">
                  {say(label)}
                  <Stepper
                    of={say(label)}
                    count={count}
                    most={MOST_OWNED}
                    onStep={(step) => counts.change("stickers", key, count, step)}
                  />
                </div>
              );
            })}
          </div>
        </details>
      )}
      <Finder
        facets={outline.facets}
        onOpen={setShown}
        controls={(entry) => <OwnedStepper entry={entry} counts={counts} />}
      />
      <div class="pinned">
        <ProblemList problems={counts.problems} />
      </div>
      {shown && <CardDialog entry={shown} counts={counts} onClose={() => setShown(undefined)} />}
    </div>
  );
}
