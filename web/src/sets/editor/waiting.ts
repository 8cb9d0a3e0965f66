// Going through the photos that wait for their cards. The place outlasts a reload.

import { useEffect, useRef, useState } from "preact/hooks";
import { keep, recall } from "../../decks/kept";
import type { PhotoStep, Translated } from "../../messages";
import { call, problemsOf } from "../../transport/calls";
import type { Cells } from "../labels";

/** Identities: the photo's draft, and the card that it goes to, or "" for a new one. */
interface Place {
  photo?: string;
  card?: string;
  /** What a new card starts with. */
  first?: Cells;
}

const keyOf = (game: string, setId: string) => `sets/${game}/${setId}/waiting`;

export function startAtPhoto(game: string, setId: string, photo: string) {
  keep(keyOf(game, setId), { ...recall<Place>(keyOf(game, setId)), photo });
}

export function useWaitingPhotos(game: string, setId: string) {
  const key = keyOf(game, setId);
  const [shown, setShown] = useState<{ step: PhotoStep; first?: Cells }>();
  const [problems, setProblems] = useState<Translated[]>([]);
  const wanted = useRef<Place>(undefined);
  const place = useRef(recall<Place>(key) ?? {});

  async function go(changes: Place) {
    const to = (wanted.current = place.current = { ...place.current, ...changes });
    keep(key, to);
    try {
      const step = await call("photos.step", {
        game,
        card_set: setId,
        photo: to.photo,
        card: to.card,
      });
      if (wanted.current !== to) return;
      wanted.current = undefined;
      if (!step.photo) keep(key, undefined);
      setShown({ step, first: to.first });
      setProblems([]);
    } catch (error) {
      setProblems(problemsOf(error));
    }
  }

  useEffect(() => void go({}), []);
  return { ...shown, problems, go, isMoving: () => !!wanted.current };
}
