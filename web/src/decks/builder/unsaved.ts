// Where the browser keeps an unsaved deck: under its page's address, which tabs may share.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { replaceAddress } from "../../parts/history";
import { keep, recall } from "../../parts/storage";

const OWN = /\?draft=\w+$/;

/** A page's address, with the part that tells this tab's draft from another's. */
export const draftAddress = (page: string) => page + (OWN.exec(location.hash)?.[0] ?? "");

/**
 * Keeps `draft`, which is "" when there is nothing to keep. If another tab has put its own there,
 * this one moves to a new address, so that both last. Gives a way to move on to a saved deck's page.
 */
export function useKept(firstPage: string, draft: string, edited: boolean) {
  const at = useRef({ page: firstPage, address: draftAddress(firstPage), last: "" }).current;
  const began = useRef(false);

  function moveTo(page: string, address: string) {
    if (location.hash === at.address) replaceAddress(address);
    Object.assign(at, { page, address, last: "" });
  }
  function store(mine: string) {
    if (![at.last, mine, ""].includes(recall(at.address))) {
      if (!mine) return;
      moveTo(at.page, `${at.page}?draft=${Math.random().toString(36).slice(2)}`);
    }
    keep(at.address, (at.last = mine));
  }

  useLayoutEffect(() => {
    if (!began.current) at.last = recall(at.address);
    if (began.current || !draft) store(draft);
    began.current = true;
  }, [draft]);
  useEffect(() => {
    const defend = ({ key }: StorageEvent) => key === at.address && store(draft);
    // The browser keeps drafts per port, and the next start may get another.
    const warn = (event: Event) => event.preventDefault();
    if (draft && edited) addEventListener("storage", defend);
    if (draft) addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("storage", defend);
      removeEventListener("beforeunload", warn);
    };
  }, [draft, edited]);

  return (page: string) => {
    store("");
    moveTo(page, page);
  };
}
