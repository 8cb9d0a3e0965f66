import { useEffect, useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import type { Text } from "../protocol";
import type { Review } from "./shapes";

/** Which review. With no seat, the server picks the visitor's own. */
export interface Wanted {
  seat: number | null;
  deep: boolean;
}

/** Asks for more until the review is whole. The server works only while it is being asked. */
export function useReview(path: string, wanted: Wanted) {
  const [review, setReview] = useState<Review>();
  const [problems, setProblems] = useState<Text[]>([]);
  const [round, setRound] = useState(0);
  useEffect(() => {
    let watching = true;
    async function follow() {
      while (watching) {
        const next = await ask<Review>(path, wanted);
        if (watching) setReview(next);
        if (next.decisions.length === next.total) return;
      }
    }
    setProblems([]);
    setReview((old) => old && { ...old, decisions: [], costliest: [] });
    follow().catch((error) => watching && setProblems(problemsOf(error)));
    return () => (watching = false);
  }, [path, wanted.seat, wanted.deep, round]);
  return { review, problems, resume: () => setRound(round + 1) };
}
