import { useState } from "preact/hooks";
import { useWords } from "../language";
import { useAction } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";

interface Props {
  title: string;
  name: string;
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onName, onClose }: Props) {
  const { t } = useWords();
  const [typed, setTyped] = useState(name);
  const { busy, problems, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => run(() => onName(typed))}>
        <label class="labelled">
          {t("The deck's name", "デッキの名前")}
          <input
            type="text"
            name="name"
            autofocus
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <ProblemList problems={problems} />
        <button class="primary" aria-disabled={busy}>
          {t("Save", "保存")}
        </button>
      </Form>
    </Dialog>
  );
}
