import { useWords } from "../language";
import type { Pile, Text } from "../protocol";
import { Card } from "./Card";
import { Dialog } from "./Dialog";

interface Props {
  game: string;
  title: Text;
  piles: Pile[];
  onClose: () => void;
}

export function Piles({ game, title, piles, onClose }: Props) {
  const { say, t } = useWords();
  return (
    <Dialog title={say(title)} kind="broad" onClose={onClose}>
      {piles.map((pile) => (
        <section class="stack">
          <h3>
            {say(pile.title)} ({pile.cards.reduce((sum, card) => sum + card.copies, 0)})
          </h3>
          {pile.cards.length === 0 && <p class="muted">{t("No cards.", "カードはありません。")}</p>}
          <ul class="pile">
            {pile.cards.map(({ face, copies }) => (
              <li>
                <Card game={game} face={face} />
                {copies > 1 && <b class="copies">×{copies}</b>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
