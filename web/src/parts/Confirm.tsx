import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ title, yes, onYes, onClose, children }: Props) {
  const { t } = useWords();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="row confirm">
        <button onClick={onClose}>{t("Cancel", "やめる")}</button>
        {/* The second tap of a double tap must not answer what the first one asked. */}
        <button name="yes" class="primary" onClick={(event) => event.detail < 2 && onYes()}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
