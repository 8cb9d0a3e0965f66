import { tr, useWords } from "../language";
import type { Check } from "../messages";

const VERDICTS = {
  checked: tr("✓ Checked"),
  altered: tr("⚠ Altered"),
  unchecked: tr("Unchecked"),
};

/** What a guest's device made of the host's record. */
export function Checked({ check, brief }: { check?: Check | null; brief?: boolean }) {
  const { say } = useWords();
  if (!check) return null;
  const { verdict, why } = check;
  return (
    <p class={verdict === "altered" ? "warning" : "muted"} data-check={verdict}>
      <b>{say(VERDICTS[verdict])}</b> {(!brief || verdict !== "checked") && say(why)}
    </p>
  );
}
