import "./log.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useWords } from "../../language";
import { presentationOf } from "../../board/presentation";
import { useTable } from "../context";
import { linesOf } from "./news";

export function Log() {
  const { language, say, t } = useWords();
  const { game, events, near } = useTable();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // The latest line stays in view when the log grows, and when its box changes size.
    const box = list.current!;
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [events.length]);
  const { headings } = presentationOf(game.name);
  const draw = () => (
    <ol ref={list} class="log" tabIndex={0} aria-label={t("Log")}>
      {linesOf(events).map(({ kind, seat, text }) => {
        const side = seat === null ? "" : seat === near ? "near" : "far";
        return (
          <li class={headings.includes(kind) || kind === "end" ? "heading" : side}>{say(text)}</li>
        );
      })}
    </ol>
  );
  return useMemo(draw, [game, events, near, language]);
}
