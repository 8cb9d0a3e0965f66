import { useState } from "preact/hooks";
import { useWords } from "../language";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { useAttempt } from "./bench";

const IME_KEY = 229; // Safari ends the composition before it sends the key

function holdImeEnter(event: KeyboardEvent) {
  if (event.key === "Enter" && (event.isComposing || event.which === IME_KEY)) {
    event.preventDefault();
  }
}

interface Props {
  title: string;
  name: string;
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onName, onClose }: Props) {
  const { t } = useWords();
  const [typed, setTyped] = useState(name);
  const { busy, problems, attempt } = useAttempt();
  function submit(event: Event) {
    event.preventDefault();
    attempt(() => onName(typed));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {t("The deck's name", "デッキの名前")}
          <input
            name="name"
            autofocus
            required
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={holdImeEnter}
          />
        </label>
        <ProblemList problems={problems} />
        <button class="primary" aria-disabled={busy}>
          {t("Save", "保存")}
        </button>
      </form>
    </Dialog>
  );
}
