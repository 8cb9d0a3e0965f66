import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../language";
import { useBackCloses } from "./history";
import { pauseInput } from "./inputPause";

interface Props {
  title: string;
  onClose: () => void;
  kind?: string;
  children: ComponentChildren;
}

/** The browser's own modal, which keeps the focus inside and gives it back on closing. */
export function Dialog({ title, onClose, kind = "", children }: Props) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    pauseInput();
    return () => pauseInput();
  }, []);
  const close = () => dialog.current?.close();
  useBackCloses(close);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <button class="quiet" aria-label={t("Close")} onClick={close}>
          ✕
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
