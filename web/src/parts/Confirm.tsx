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
        <button onClick={onClose}>{t("Cancel")}</button>
        <button name="yes" class="primary" onClick={onYes}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
