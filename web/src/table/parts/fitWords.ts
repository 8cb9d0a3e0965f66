import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const MOST_LINES = 4;

/**
 * No sentence is ever cut. Where the news is too long, its oldest sentences are left to the log.
 * If the table would still scroll, the words get smaller.
 */
export function useFittedWords(actions: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const fit = () => fitWords(actions.current!);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
}

function fitWords(actions: HTMLElement) {
  const table = actions.closest(".table")!;
  const news = actions.querySelector<HTMLElement>(".news")!;
  const sentences = [...news.querySelectorAll<HTMLElement>(".event")];
  const pointer = news.querySelector<HTMLElement>(".earlier-news");
  const scrolls = () => table.scrollHeight > table.clientHeight;
  const lines = () => Math.round(news.offsetHeight / parseFloat(getComputedStyle(news).lineHeight));

  actions.dataset.tight = "false";
  for (let leftOut = 0; leftOut < sentences.length; leftOut++) {
    sentences.forEach((sentence, at) => (sentence.hidden = at < leftOut));
    if (pointer) pointer.hidden = leftOut === 0;
    if (lines() <= MOST_LINES && !scrolls()) break;
  }
  actions.dataset.tight = String(scrolls());
}
