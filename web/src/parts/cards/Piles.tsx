import { useWords } from "../../language";
import type { Face, Pile, Translated } from "../../messages";
import { Card } from "./Card";
import { Dialog } from "../Dialog";

interface Props {
  game: string;
  title: Translated;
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
          {pile.cards.length === 0 && <p class="muted">{t("No cards.")}</p>}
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

export function byNumber(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true });
}

/** Card references as a pile to show: copies together, unless their order matters. */
export function gather(
  { title, cards, ordered }: { title: Translated; cards: string[]; ordered?: boolean },
  faces: Record<string, Face>,
): Pile {
  const copies = (reference: string) => cards.filter((other) => other === reference).length;
  const kinds = (ordered ? cards : [...new Set(cards)].sort(byNumber)).filter((it) => it in faces);
  return {
    title,
    cards: kinds.map((it) => ({ face: faces[it]!, copies: ordered ? 1 : copies(it) })),
  };
}
