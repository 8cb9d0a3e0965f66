import { useWords } from "../../language";
import type { GameEvent } from "../../protocol";
import { TableCard } from "../../table/TableCard";
import { Triangle } from "./Marks";
import { useDkTable } from "./shapes";

const PLAYS = ["attack", "counter", "guard", "support"];
const OPENINGS = ["attack", "support", "pass", "round"];

/** The events of the turn under way, or of the one just ended, and where in the log they start. */
function latestTurn(events: GameEvent[]): [GameEvent[], number] {
  const start = events.reduce((last, event, at) => (OPENINGS.includes(event.kind) ? at : last), 0);
  return [events.slice(start), start];
}

export function Chain() {
  const { say, t } = useWords();
  const { view, events, near, names } = useDkTable();
  const [turn, start] = latestTurn(events);
  const plays = turn.filter((event) => PLAYS.includes(event.kind));
  const verbs: Record<string, string> = {
    attack: t("Attack"),
    counter: t("Counter"),
    guard: t("Guard"),
    support: t("Support"),
  };
  const live = !view.result && (view.board.chain > 0 || view.question !== null);
  const taken = turn.findIndex((event) => event.kind === "take");
  const hit = taken >= 0;
  // While a card's effect is still asking, the damage that it will deal is not settled.
  const damage = hit ? turn[taken + 1]?.number : !view.question && live && view.board.incoming;
  return (
    <section class="arena">
      <div class="compass">
        <b>{t("Round {round}", { round: view.board.round })}</b>
        <Triangle faced={view.board.mark} />
      </div>
      {plays.length === 0 ? (
        <Lull key={start} turn={turn} />
      ) : (
        <ol key={start} class={live ? "chain" : "chain over"} style={{ "--links": plays.length }}>
          {plays.map((play, link) => {
            const side = play.seat === near ? "near" : "far";
            const last = link === plays.length - 1;
            return (
              <li class={last ? `${side} last` : side}>
                <small>{say(names[play.seat!]!)}</small>
                <TableCard id={`chain ${link}`} reference={play.cards[0]!} kind={`from-${side}`} />
                <small class="verb">{verbs[play.kind]}</small>
                {last && damage !== false && <b class={hit ? "burst hit" : "burst"}>{damage}</b>}
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}

/** A pass, or the start of a round with any tie-break. */
function Lull({ turn }: { turn: GameEvent[] }) {
  const { say } = useWords();
  const [first, ...rest] = turn;
  const details = rest.filter((event) => ["show", "coin", "first"].includes(event.kind));
  return (
    <div class="lull">
      <b>{first && say(first.text)}</b>
      {details.slice(-3).map((event) => (
        <p>{say(event.text)}</p>
      ))}
    </div>
  );
}
