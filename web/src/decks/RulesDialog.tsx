import { useState } from "preact/hooks";
import { useWords } from "../language";
import { RuleOptions } from "../pages/RuleOptions";
import { useAction } from "../parts/answers";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";
import { useBench } from "./bench";

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useWords();
  const { game, rules, setRules, post } = useBench();
  const [chosen, setChosen] = useState(rules);
  const { problems, run } = useAction();
  function apply() {
    run(async () => {
      await post("outline", { rules: chosen }); // rules that the server refuses are not kept
      setRules(chosen);
      onClose();
    });
  }
  return (
    <Dialog title={t("Judge the deck by")} kind="broad" onClose={onClose}>
      <Form onSubmit={apply}>
        <RuleOptions game={game} chosen={chosen} onChange={setChosen} />
        <div class="start stack">
          <ProblemList problems={problems} />
          <button class="primary">{t("Use these options")}</button>
        </div>
      </Form>
    </Dialog>
  );
}
