import "../../parts/dialog.css";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords, WithLanguage } from "../../language";

const place = document.createElement("div");

/** It covers a page that may be behind what is stored. Closing it in any way takes the data back. */
function Elsewhere({ onTake }: { onTake: () => void }) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="elsewhere" aria-labelledby="elsewhere" onClose={onTake}>
      <header>
        <h2 id="elsewhere">{t("Fudaba is open in another tab")}</h2>
      </header>
      <form method="dialog" class="stack">
        <p>{t("It runs in one tab or window at a time. Everything is saved.")}</p>
        <button class="primary">{t("Go on here")}</button>
      </form>
    </dialog>
  );
}

/** With no `onTake`, it is taken away. */
export function showElsewhere(onTake?: () => void): void {
  if (onTake) document.body.append(place);
  else place.remove();
  const notice = onTake && (
    <WithLanguage>
      <Elsewhere onTake={onTake} />
    </WithLanguage>
  );
  render(notice, place);
}
