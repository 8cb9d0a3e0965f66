import "./rule.css";
import { useWords } from "../language";
import type { Explained, Game, Rule } from "../protocol";

export function findRule(game: Game, id: string): Rule | undefined {
  return game.chapters.flatMap((chapter) => chapter.rules).find((rule) => rule.id === id);
}

/** Rules of the rulebook have numbers such as D7; the notes after them have none to show. */
export function numberOf(rule: Rule): string {
  return /\d/.test(rule.id) ? rule.id : "";
}

/** Always says which part is the source's and which is ours. */
export function RuleText({ rule }: { rule: Explained & Pick<Rule, "table"> }) {
  const { say, t } = useWords();
  return (
    <div class="rule-text">
      {rule.source && (
        <p>
          <b class="from source">{t("Source", "出典")}</b> {say(rule.source)}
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
          <b class="from ruling">{t("Our ruling", "独自の裁定")}</b> {say(rule.ruling)}
        </p>
      )}
    </div>
  );
}
