import { useState } from "preact/hooks";
import { useWords } from "../../language";
import { RuleOptions } from "../../pages/RuleOptions";
import { Dialog } from "../../parts/Dialog";
import { Form } from "../../parts/Form";
import { ProblemList } from "../../parts/ProblemList";
import { call } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { usePool } from "../pool";

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useWords();
  const { game, rules, setRules, source } = usePool();
  const [chosen, setChosen] = useState(rules);
  const { problems, run } = useAction();
  function apply() {
    run(async () => {
      // Rules that are refused are not kept.
      await call("decks.outline", { source: { ...source, rules: chosen } });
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
