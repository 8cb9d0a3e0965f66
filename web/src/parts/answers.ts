import { useEffect, useRef, useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import type { Text } from "../protocol";

const TYPING_MS = 150;

/** The answer to a request, asked again when the request changes. The last one shows meanwhile. */
export function useAnswer<T>(path: string, body?: unknown) {
  const [round, setRound] = useState(0);
  const asked = JSON.stringify([path, body, round]);
  const [got, setGot] = useState<{ to?: string; answer?: T; problems: Text[] }>({ problems: [] });
  useEffect(() => {
    let wanted = true;
    const request = () =>
      ask<T>(path, body).then(
        (answer) => wanted && setGot({ to: asked, answer, problems: [] }),
        (error) => wanted && setGot((old) => ({ ...old, to: asked, problems: problemsOf(error) })),
      );
    const timer = setTimeout(() => void request(), got.to && body ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...got, fresh: got.to === asked, refresh: () => setRound((last) => last + 1) };
}

/** Runs one action at a time, so that a double tap counts once, and keeps its problems. */
export function useAction() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Text[]>([]);
  function run(action: () => Promise<unknown>) {
    if (running.current) return;
    setBusy((running.current = true));
    setProblems([]);
    void action()
      .catch((error) => setProblems(problemsOf(error)))
      .then(() => setBusy((running.current = false)));
  }
  return { run, busy, problems };
}
