import "./chain.css";
import { sinceLast } from "../../board/events";
import { useWords } from "../../language";
import type { DkBoard, GameEvent } from "../../messages";
import { useTable } from "../../table/context";
import { TableCard } from "../../table/TableCard";
import { Triangle } from "./Marks";

const PLAYS = ["attack", "counter", "guard", "support"];
const OPENINGS = ["attack", "support", "pass", "round"];

/** The cards of the turn under way, or of the one just ended. */
export function Chain({ board }: { board: DkBoard }) {
  const { say, t } = useWords();
  const { view, events, near, names } = useTable();
  const turn = sinceLast(OPENINGS, events);
  const start = events.length - turn.length;
  const plays = turn.filter((event) => PLAYS.includes(event.kind));
  const verbs: Record<string, string> = {
    attack: t("Attack"),
    counter: t("Counter"),
    guard: t("Guard"),
    support: t("Support"),
  };
  const live = !view.result && (board.chain > 0 || view.question !== null);
  const taken = turn.findIndex((event) => event.kind === "take");
  const hit = taken >= 0;
  // While a card's effect is still asking, the damage that it will deal is not settled.
  const damage = hit ? turn[taken + 1]?.number : !view.question && live && board.incoming;
  return (
    <section class="chain-area">
      <div class="round-info">
        <b>{t("Round {round}", { round: board.round })}</b>
        <Triangle faced={board.mark} />
      </div>
      {plays.length === 0 ? (
        <TurnWithoutCards key={start} turn={turn} />
      ) : (
        <ol key={start} class={live ? "chain" : "chain over"}>
          {plays.map((play, link) => {
            const side = play.seat === near ? "near" : "far";
            const last = link === plays.length - 1;
            return (
              <li class={last ? `${side} last` : side}>
                <small>{say(names[play.seat!]!)}</small>
                <TableCard id={`chain ${link}`} reference={play.cards[0]!} seat={play.seat!} />
                <small class="verb">{verbs[play.kind]}</small>
                {last && damage !== false && (
                  <b class={hit ? "damage-badge hit" : "damage-badge"}>{damage}</b>
                )}
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}

/** A pass, or the start of a round with any tie-break. */
function TurnWithoutCards({ turn }: { turn: GameEvent[] }) {
  const { say } = useWords();
  const [first, ...rest] = turn;
  const details = rest.filter((event) => ["show", "coin", "first"].includes(event.kind));
  return (
    <div class="no-chain">
      <b>{first && say(first.text)}</b>
      {details.slice(-3).map((event) => (
        <p>{say(event.text)}</p>
      ))}
    </div>
  );
}
