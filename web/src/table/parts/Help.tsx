import { useWords } from "../../language";
import { rulesLink } from "../../pages/agreed";
import { Agreed } from "../../pages/RuleOptions";
import { Basics } from "../../pages/Rules";
import { Dialog } from "../../parts/Dialog";
import { findRule, numberOf, RuleAsAgreed } from "../../parts/RuleText";
import { useTable } from "../context";

interface Props {
  /** One rule, or else the basics. */
  id: string;
  rules: Record<string, string>;
  onClose: () => void;
}

/** The rules without leaving the table, with the options that this game is played under. */
export function Help({ id, rules, onClose }: Props) {
  const { say, t } = useWords();
  const { game } = useTable();
  const rule = findRule(game, id);
  const options = game.options.filter((option) => !rule || option.rule === id);
  const title = rule ? `${numberOf(rule)} ${say(rule.title)}` : t("How to play");
  return (
    <Dialog title={title} onClose={onClose}>
      {rule ? (
        <RuleAsAgreed game={game} rules={rules} rule={rule} />
      ) : (
        <Basics game={game} rules={rules} />
      )}
      {options.length > 0 && (
        <section>
          <h3>{t("In this game")}</h3>
          <Agreed options={options} rules={rules} />
        </section>
      )}
      <a class="button" href={rulesLink(game, rules, id)} target="_blank">
        {t("All the rules (new tab)")}
      </a>
    </Dialog>
  );
}
