import { tr, useWords } from "../language";
import type { InForce, KnownPiles } from "../messages";
import type { OpenPiles } from "../table/context";

/** A seat's lasting effects, each as its card under the words that are in force. */
export function inForcePiles(board: { in_force?: InForce[] }, seat: 0 | 1): OpenPiles["piles"] {
  return (board.in_force ?? [])
    .filter((it) => it.seat === seat)
    .map(({ card, text, active }) => ({
      title: active ? text : tr("Not yet: {text}", { text }),
      cards: [card],
    }));
}

export function InForceChip({ count }: { count: number }) {
  const { t } = useWords();
  return (
    <span class="chip changed">
      {t("In force")} <b>{count}</b>
    </span>
  );
}

export function removedPiles({ removed }: KnownPiles): OpenPiles["piles"] {
  return removed ? [{ title: tr("Out of the game"), cards: removed }] : [];
}
