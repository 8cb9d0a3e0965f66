// Words get smaller, a step at a time, until they fit their box. The step is in a data attribute
// named after the box's class, and the style sheets say what each step does.
import { useLayoutEffect, useRef } from "preact/hooks";

const LAST_STEP = 4;

function overflows(whole: HTMLElement, part: string) {
  const box = whole.querySelector(`.${part}`);
  return box !== null && box.scrollHeight > box.clientHeight + 1;
}

/**
 * Makes a hook for elements that hold boxes of these classes. It gives the element's ref, and fits
 * the boxes again when the element's size or the hook's `content` changes.
 */
export function fitting(...parts: string[]) {
  // All the elements take each step together, so that the page is laid out once for it.
  const observer = new ResizeObserver((entries) => {
    for (const part of parts) {
      let left = entries.map((entry) => entry.target as HTMLElement);
      for (let step = 0; step <= LAST_STEP; step++) {
        for (const whole of left) whole.dataset[part] = String(step);
        left = left.filter((whole) => overflows(whole, part));
      }
    }
  });
  return function useFit<T extends HTMLElement>(content: unknown[]) {
    const whole = useRef<T>(null);
    useLayoutEffect(() => {
      const element = whole.current!;
      observer.observe(element);
      return () => observer.unobserve(element);
    }, content);
    return whole;
  };
}
