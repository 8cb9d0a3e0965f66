import { useEffect } from "preact/hooks";

const TITLE = document.title;

/** Puts a cue before the tab's title, for a player who is looking at another tab. */
export function useCue(cue: string | false) {
  useEffect(() => {
    document.title = cue ? `● ${cue} – ${TITLE}` : TITLE;
    return () => void (document.title = TITLE);
  }, [cue]);
}
