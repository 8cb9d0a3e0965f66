// A friend's move can arrive while the list of games is on show.

import { useEffect } from "preact/hooks";

const NEWS = "fudaba:news";

export const tellOfNews = () => void dispatchEvent(new Event(NEWS));

export function useNews(refresh: () => void): void {
  useEffect(() => {
    addEventListener(NEWS, refresh);
    return () => removeEventListener(NEWS, refresh);
  }, []);
}
