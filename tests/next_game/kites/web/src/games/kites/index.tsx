import "./board.css";
import { CardRow } from "../../board/CardRow";
import { PilesButton } from "../../board/piles";
import type { Presentation, SideProps } from "../../board/presentation";
import { tr, useWords } from "../../language";
import type { KitesBoard, KitesFace } from "../../messages";
import { CardBacks } from "../../parts/cards/Card";
import { SeatName } from "../../table/SeatName";

function Side({ board, seat, place }: SideProps<KitesBoard>) {
  const { t } = useWords();
  const { flown, points, hand_size } = board.players[seat];
  const title = tr("flown kites");
  return (
    <section>
      <SeatName seat={seat} />
      <PilesButton seat={seat} what={title} piles={[{ title, cards: flown }]}>
        {t("{points} points", { points })}
      </PilesButton>{" "}
      {place === "far" && <CardBacks count={hand_size} />}
      <div class="flown">
        <CardRow name={`flown ${seat}`} cards={flown} />
      </div>
    </section>
  );
}

function Middle({ board: { bout, height } }: { board: KitesBoard }) {
  const { t } = useWords();
  return <p>{t("Bout {bout}: beat {height}", { bout, height })}</p>;
}

export const presentation: Presentation<KitesBoard, KitesFace> = {
  Marks: ({ face }) => <b class="kite-height">{face.height}</b>,
  describe: ({ height }) => tr("height {height}", { height }),
  Side,
  Middle,
  prompt: () => tr("Fly a lit kite, or yield."),
  lingering: ["score"],
};
