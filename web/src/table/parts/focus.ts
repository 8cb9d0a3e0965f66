import { useEffect, useRef } from "preact/hooks";

/** The focused card or button often leaves with the move. Put a keyboard player on a new one. */
export function useKeptFocus(moment: unknown[]) {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const note = (event: Event) => (byKeyboard.current = event.type === "keydown");
    addEventListener("keydown", note, true);
    addEventListener("pointerdown", note, true);
    return () => {
      removeEventListener("keydown", note, true);
      removeEventListener("pointerdown", note, true);
    };
  }, []);
  useEffect(() => {
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    const next = [".table-card.playable", ".actions .plain"]
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean);
    next?.focus();
  }, moment);
}
