// A chip is a small label for one figure or state of a player.

import { useWords } from "../language";
import type { LastingChange } from "../messages";
import { useTable } from "../table/context";

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A chip for each lasting change that the board's own figures do not show. */
export function ChangeChips({ changes }: { changes: LastingChange[] }) {
  const { say } = useWords();
  const { words } = useTable().game;
  const named = (key: string) => (words[key] ? say(words[key]) : key);
  return summed(changes)
    .filter(({ amount }) => amount !== 0)
    .map(({ stat, amount, word, lasts }) => (
      <span class="chip changed">
        {named(stat)} <b>{word ? named(word) : signed(amount)}</b> {named(lasts)}
      </span>
    ));
}

/** Changes to one figure that last equally long share a chip. */
function summed(changes: LastingChange[]) {
  const sums = new Map<string, LastingChange>();
  for (const change of changes) {
    const key = [change.stat, change.word, change.lasts].join(" ");
    sums.set(key, { ...change, amount: change.amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums.values()];
}
