import { useRef, useState } from "preact/hooks";
import type { PoolCard, Translated } from "../../messages";
import { problemsOf } from "../../transport/calls";
import type { Labels } from "../builder/draft";
import { usePool } from "../pool";

export const MOST_OWNED = 999;

type Kind = "cards" | "stickers";

/** Owned counts, shown at once. Each step is added to the saved count, so other windows' stay. */
export function useCounts() {
  const { ask } = usePool();
  const [set, setSet] = useState<Record<string, number>>({});
  const [version, setVersion] = useState(0);
  const [problems, setProblems] = useState<Translated[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const waiting = useRef<Record<string, number>>({}).current;

  function change(kind: Kind, key: string, from: number, step: number, labels: Labels = {}) {
    const name = `${kind} ${key}`;
    const show = (count: number) => setSet((all) => ({ ...all, [name]: count }));
    const wait = (more: number) => (waiting[name] = (waiting[name] ?? 0) + more);
    wait(step);
    show(from + step);
    queue.current = queue.current
      .then(() =>
        ask("owned.change", { counts: { [kind]: { [key]: [from, from + step] }, labels } }),
      )
      .then(
        (held) => {
          const count = (held[kind][key] ?? 0) + wait(-step);
          show(Math.min(Math.max(count, 0), MOST_OWNED));
          setProblems([]);
          setVersion((last) => last + 1);
        },
        (error) => {
          wait(-step);
          setSet((all) => ({ ...all, [name]: Math.max(all[name]! - step, 0) }));
          setProblems(problemsOf(error));
        },
      );
  }

  return {
    version,
    problems,
    change,
    ofCard: (entry: PoolCard) => set[`cards ${entry.key}`] ?? entry.owned,
    ofSticker: (key: string, known = 0) => set[`stickers ${key}`] ?? known,
  };
}

export type Counts = ReturnType<typeof useCounts>;
