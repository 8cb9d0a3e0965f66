import { useRef, useState } from "preact/hooks";
import { problemsOf } from "../api";
import type { Text } from "../protocol";
import { useBench } from "./bench";
import type { Entry } from "./shapes";

export const MOST_OWNED = 999;

/** Owned counts, shown at once and saved in the order they were set. */
export function useCounts() {
  const { post } = useBench();
  const [set, setSet] = useState<Record<string, number | undefined>>({});
  const [version, setVersion] = useState(0);
  const [problems, setProblems] = useState<Text[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function change(kind: "cards" | "stickers", key: string, count: number) {
    const show = (shown?: number) => setSet((all) => ({ ...all, [`${kind} ${key}`]: shown }));
    show(count);
    queue.current = queue.current
      .then(() => post("owned", { [kind]: { [key]: count } }))
      .then(
        () => {
          setProblems([]);
          setVersion((last) => last + 1);
        },
        (error) => {
          show(undefined);
          setProblems(problemsOf(error));
        },
      );
  }

  return {
    version,
    problems,
    change,
    ofCard: (entry: Entry) => set[`cards ${entry.face.number}`] ?? entry.owned,
    ofSticker: (key: string, known = 0) => set[`stickers ${key}`] ?? known,
  };
}

export type Counts = ReturnType<typeof useCounts>;
