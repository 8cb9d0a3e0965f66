import { useState } from "preact/hooks";
import { useWords } from "../language";
import { useAction } from "../transport/hooks";
import { Dialog } from "./Dialog";
import { Form } from "./Form";
import { ProblemList } from "./ProblemList";

interface Props {
  title: string;
  label: string;
  name: string;
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, label, name, onName, onClose }: Props) {
  const { t } = useWords();
  const [typed, setTyped] = useState(name);
  const { busy, problems, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => run(() => onName(typed))}>
        <label class="labelled">
          {label}
          <input
            type="text"
            name="new-name"
            autofocus
            required
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <ProblemList problems={problems} />
        <button class="primary" aria-disabled={busy}>
          {t("Save")}
        </button>
      </Form>
    </Dialog>
  );
}
