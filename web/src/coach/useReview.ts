import { useEffect, useState } from "preact/hooks";
import type { ReviewSoFar, Translated, WhichReview } from "../messages";
import { call, problemsOf } from "../transport/calls";

/** Asks for more until the review is whole. The coach works only while it is being asked. */
export function useReview(which: WhichReview) {
  const [review, setReview] = useState<ReviewSoFar>();
  const [problems, setProblems] = useState<Translated[]>([]);
  const [round, setRound] = useState(0);
  useEffect(() => {
    let watching = true;
    async function follow() {
      while (watching) {
        const next = await call("coach.review", { which });
        if (watching) setReview(next);
        if (next.decisions.length === next.total) return;
      }
    }
    setProblems([]);
    setReview((old) => old && { ...old, decisions: [], costliest: [] });
    follow().catch((error) => watching && setProblems(problemsOf(error)));
    return () => (watching = false);
  }, [which.handle, which.seat, which.deep, round]);
  return { review, problems, resume: () => setRound(round + 1) };
}
