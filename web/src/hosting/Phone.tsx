import { useState } from "preact/hooks";
import { useWords } from "../language";
import { Dialog } from "../parts/Dialog";
import { ownerToken } from "../parts/owner";
import { Reach } from "./Reach";

/** For the owner: a QR code that signs another device in. */
export function UseMyPhone() {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const title = t("Use my phone");
  return (
    <>
      <button class="use-my-phone" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>
            {t("Scan the code with your phone to play there, or to enter cards with its camera.")}
          </p>
          <p class="only-here">
            {t("Show it to nobody else: it is the key to all your cards, decks and games.")}
          </p>
          <Reach path={`#owner=${ownerToken()}`} nearby />
        </Dialog>
      )}
    </>
  );
}
