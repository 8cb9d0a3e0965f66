import { Portrait } from "../ladder/Portrait";
import { useWords } from "../language";
import { useTable } from "./context";

export function SeatName({ seat }: { seat: 0 | 1 }) {
  const { say } = useWords();
  const { game, view, names, rivals, captions, signs } = useTable();
  const rival = rivals[seat];
  return (
    <span class={view.to_move === seat ? "seat-name to-move" : "seat-name"}>
      {rival && <Portrait game={game} rival={rival} />}
      {signs[seat] && <span class="chip sign">{say(signs[seat])}</span>}{" "}
      <b data-pile="any" data-seat={seat}>
        {say(names[seat])}
      </b>{" "}
      <small>{say(captions[seat])}</small>
    </span>
  );
}
