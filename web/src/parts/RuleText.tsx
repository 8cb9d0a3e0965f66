import "./rule.css";
import { useWords } from "../language";
import { adapted, asAgreed, type Chosen } from "../pages/agreed";
import type { GameInfo, RulebookRule, Translated } from "../messages";

export function findRule(game: GameInfo, id: string): RulebookRule | undefined {
  return game.chapters.flatMap((chapter) => chapter.rules).find((rule) => rule.id === id);
}

/** Rules of the rulebook have numbers such as D7; the notes after them have none to show. */
export function numberOf(rule: RulebookRule): string {
  return /\d/.test(rule.id) ? rule.id : "";
}

/** A rule as it holds under these options. */
export function RuleAsAgreed({
  game,
  rules,
  rule,
}: {
  game: GameInfo;
  rules: Chosen;
  rule: RulebookRule;
}) {
  const agreed = asAgreed(game, rules, rule);
  const table = rule.table?.map((cells) =>
    cells.map((cell) => (typeof cell === "string" ? cell : adapted(game, rules, cell))),
  );
  return (
    <RuleText
      rule={agreed ? { agreed, table } : { source: rule.source, ruling: rule.ruling, table }}
    />
  );
}

type ShownRule = Pick<RulebookRule, "source" | "ruling" | "table"> & { agreed?: Translated };

/** Always says which part is the source's, which is ours, and which the players agreed on. */
export function RuleText({ rule }: { rule: ShownRule }) {
  const { say, t } = useWords();
  return (
    <div class="rule-text">
      {rule.source && (
        <p>
          <b class="from source">{t("Source")}</b> {say(rule.source)}
        </p>
      )}
      {rule.agreed && (
        <p>
          <b class="from chosen">{t("As agreed")}</b> {say(rule.agreed)}
        </p>
      )}
      {rule.table && (
        <table>
          <tbody>
            {rule.table.map((cells, row) => {
              const Cell = row === 0 ? "th" : "td";
              return (
                <tr>
                  {cells.map((cell) => (
                    <Cell>{typeof cell === "string" ? cell : say(cell)}</Cell>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {rule.ruling && (
        <p>
          <b class="from ruling">{t("Our ruling")}</b> {say(rule.ruling)}
        </p>
      )}
    </div>
  );
}
