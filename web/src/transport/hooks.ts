import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Translated } from "../messages";
import { call, pictureAddress, problemsOf } from "./calls";
import { whenProvided } from "./providedPictures";
import type { AnswerOf, Method, RequestOf } from "./transport";

const TYPING_MS = 150;

/** The answer to a call, asked again when the request changes. The last one shows meanwhile. */
export function useCall<M extends Method>(method: M, request: RequestOf<M>, link?: string) {
  const [round, setRound] = useState(0);
  const asked = JSON.stringify([method, request, link, round]);
  const [got, setGot] = useState<{ to?: string; answer?: AnswerOf<M>; problems: Translated[] }>({
    problems: [],
  });
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      call(method, request, link).then(
        (answer) => wanted && setGot({ to: asked, answer, problems: [] }),
        (error) => wanted && setGot((old) => ({ ...old, to: asked, problems: problemsOf(error) })),
      );
    const timer = setTimeout(() => void ask(), got.to ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...got, fresh: got.to === asked, refresh: () => setRound((last) => last + 1) };
}

/** The address of the picture that an `image` cell names, once it is known. */
export function usePictureAddress(game: string, image: string): string | undefined {
  const address = useMemo(() => pictureAddress(game, image), [game, image]);
  const [found, setFound] = useState<{ of?: unknown; address?: string }>({});
  useEffect(() => {
    if (typeof address !== "object") return;
    let wanted = true;
    const show = (it: string) => wanted && setFound({ of: address, address: it });
    const stop = whenProvided(image, show);
    void address.then((it) => it && (stop(), show(it)));
    return () => {
      wanted = false;
      stop();
    };
  }, [address]);
  if (typeof address !== "object") return address;
  return found.of === address ? found.address : undefined;
}

/** Runs one action at a time, so that a double tap counts once, and keeps its problems. */
export function useAction() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Translated[]>([]);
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
