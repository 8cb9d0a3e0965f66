import { identify, TableCard } from "../table/TableCard";

interface Props {
  /** Unique on the board. */
  name: string;
  cards: string[];
  /** Set for a zone that the player plays from. */
  zone?: string;
}

/** The face-up cards of one zone. */
export function CardRow({ name, cards, ...shared }: Props) {
  return identify(name, cards).map((card) => <TableCard key={card.id} {...card} {...shared} />);
}
