import "./board.css";
import { text, useWords } from "../../language";
import type { Presentation } from "../../board/presentation";
import { CardBacks } from "../../parts/cards/Card";
import type { Face } from "../../protocol";
import { owned, useTable } from "../../table/context";
import { SeatName } from "../../table/SeatName";
import { identify, TableCard } from "../../table/TableCard";

interface Sky {
  bout: number;
  height: number;
  players: { flown: string[]; points: number; hand_size: number }[];
}

const heightOf = (face: Face) => (face as Face & { height: number }).height;

function Side({ seat }: { seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, names, openPiles } = useTable<Sky>();
  const { flown, points, hand_size } = view.board.players[seat]!;
  const title = owned(names[seat], "flown kites", "揚げた凧");
  const open = () => openPiles({ title, piles: [{ title, cards: flown }] });
  return (
    <section>
      <SeatName seat={seat} />
      <button class="open-trash" onClick={open}>
        {t(`${points} points`, `${points}点`)}
      </button>{" "}
      {seat !== view.seat && <CardBacks count={hand_size} />}
      <div class="flown">
        {identify(`flown ${seat}`, flown).map((card) => (
          <TableCard key={card.id} {...card} />
        ))}
      </div>
    </section>
  );
}

function Board() {
  const { t } = useWords();
  const { near, view } = useTable<Sky>();
  const { bout, height } = view.board;
  return (
    <div class="board kites-board">
      <Side seat={near ? 0 : 1} />
      <p>{t(`Bout ${bout}: beat ${height}`, `第${bout}戦: 高さ${height}を超える`)}</p>
      <Side seat={near} />
    </div>
  );
}

export const presentation: Presentation = {
  frame: () => "",
  Marks: ({ face }) => <b class="kite-height">{heightOf(face)}</b>,
  Lines: () => null,
  describe: (face) => text(`height ${heightOf(face)}`, `高さ${heightOf(face)}`),
  Board,
  prompt: () => text("Fly a lit kite, or yield.", "光る凧を揚げるか、譲ります。"),
  headings: [],
  lingering: ["score"],
  routine: [],
};
