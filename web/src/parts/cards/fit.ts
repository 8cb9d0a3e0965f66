// A card's name and text get smaller, a step at a time, until they fit. The style sheets say what
// each step does: at the last, a small card shows labels in place of its text.
import "./fit.css";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const LAST_STEP = 4;

function overflows(card: HTMLElement, part: string) {
  const box = card.querySelector(`.${part}`);
  return box !== null && box.scrollHeight > box.clientHeight + 1;
}

// All the cards take each step together, so that the page is laid out once for it.
const observer = new ResizeObserver((entries) => {
  for (const part of ["name", "lines"]) {
    let cards = entries.map((entry) => entry.target as HTMLElement);
    for (let step = 0; step <= LAST_STEP; step++) {
      for (const card of cards) card.dataset[part] = String(step);
      cards = cards.filter((card) => overflows(card, part));
    }
  }
});

/** Fits the card again when its size or `content` changes. */
export function useCardFit(card: RefObject<HTMLElement | null>, content: unknown[]) {
  useLayoutEffect(() => {
    const element = card.current!;
    observer.observe(element);
    return () => observer.unobserve(element);
  }, content);
}
