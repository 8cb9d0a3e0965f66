import { useWords } from "../../language";
import type { DeckVerdict, FacetChart } from "../../messages";

/** Never rounds a mere likelihood to a certainty. */
function percent(chance: number): string {
  if (chance > 0.99 && chance < 1) return ">99%";
  return chance > 0 && chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`;
}

export function Figures({ judged: { charts, draws } }: { judged: DeckVerdict }) {
  const { say, t } = useWords();
  return (
    <div class="figures stack">
      <section class="sheet stack">
        <h2>{t("Make-up")}</h2>
        {charts.length === 0 && <p class="muted">{t("No cards yet.")}</p>}
        {charts.map((chart) => (
          <Chart chart={chart} />
        ))}
      </section>
      <section class="sheet stack">
        <h2>{t("Chance to draw at least one")}</h2>
        <p class="muted">{say(draws.note)}</p>
        {draws.cards.length > 0 && draws.moments.length > 0 && (
          <table class="chances">
            <thead>
              <tr>
                <td />
                {draws.moments.map(({ title, drawn }) => (
                  <th scope="col">
                    {say(title)}
                    <br />
                    <span class="muted">{t("{drawn} drawn", { drawn })}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {draws.cards.map(({ name, copies, chances }) => (
                <tr>
                  <th scope="row">
                    {say(name)} <span class="muted">×{copies}</span>
                  </th>
                  {chances.map((chance) => (
                    <td>{percent(chance)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    </div>
  );
}

function Chart({ chart }: { chart: FacetChart }) {
  const { say } = useWords();
  const most = Math.max(...chart.groups.map((group) => group.count));
  return (
    <table class="chart">
      <caption class="muted">{say(chart.title)}</caption>
      <tbody>
        {chart.groups.map(({ label, count }) => (
          <tr>
            <th scope="row">{say(label)}</th>
            <td>
              <i style={{ width: `${(80 * count) / most}%` }} /> {count}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
