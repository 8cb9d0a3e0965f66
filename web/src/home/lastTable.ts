// The game that was left unfinished, so that the site can offer it before Python has started.

import { useEffect } from "preact/hooks";
import { keep, recall } from "../parts/storage";

const KEY = "last table";

export const lastTable = () => recall(KEY);
export const keepLastTable = (token: string) => keep(KEY, token);

export function useLastTable(token: string, canGoOn: boolean): void {
  useEffect(() => {
    if (canGoOn) keepLastTable(token);
    else if (lastTable() === token) keepLastTable("");
  }, [token, canGoOn]);
}
