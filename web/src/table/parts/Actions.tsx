import "./actions.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../../language";
import { presentationOf } from "../../board/presentation";
import { pauseInput } from "../../parts/inputPause";
import type { MoveOption, RuleRefusal } from "../../messages";
import { useTable } from "../context";
import { useFittedWords } from "./fitWords";
import { newsIn } from "./news";
import { OnlyMove } from "./OnlyMove";

const FEW_BUTTONS = 2;
const SHORT_LABEL = 16;

interface Props {
  refusal?: RuleRefusal;
  message?: string;
  remark?: string;
  onMove?: (move: string) => void;
  automaticMs?: number;
  children: ComponentChildren;
}

/** What just happened, what is asked, and the buttons that answer. */
export function Actions({ refusal: refused, message, remark, onMove, ...props }: Props) {
  const { say, t } = useWords();
  const { game, step, view, face, fresh, names, marked, picked, pick, openRule } = useTable();
  const presentation = presentationOf(game.name);
  const section = useRef<HTMLElement>(null);
  const confirm = useRef<HTMLButtonElement>(null);
  useFittedWords(section);

  const touches = onMove && view.touches[picked?.zone ?? ""];
  const touch = touches?.find((it) => it.card === picked?.reference);
  const refusal = touch?.refusal ?? refused;
  const playable = touch && !touch.refusal ? touch : undefined;
  useEffect(() => confirm.current?.focus({ preventScroll: true }), [picked]);

  // A new decision puts new buttons under the finger. The cards can be read meanwhile.
  const deciding = view.options.length > 0;
  const pause = () => pauseInput({ part: section.current! });
  useLayoutEffect(pause, [deciding && step]);

  function play(option: MoveOption) {
    pause();
    pick(undefined);
    onMove?.(option.move);
  }

  function prompt() {
    if (refusal) return say(refusal.text);
    if (message !== undefined) return message;
    if (view.result) return say(view.result.text);
    if (view.question?.text && view.options.length > 0) {
      const { card, text, picks } = view.question;
      const left = picks > 1 ? t(" ({picks} to go)", { picks }) : "";
      return `${say(face(card).name)}: ${say(text)}${left}`;
    }
    if (view.options.length > 0) return say(presentation.prompt(view));
    const who = say(names[view.to_move ?? 0]!);
    return t("{who} is thinking…", { who });
  }

  const news = newsIn(fresh, presentation.routine);
  const only = props.automaticMs === undefined ? undefined : view.options[0];
  const plain = only ? [] : view.options.filter((option) => option.card === null);
  function layout() {
    const long = plain.some((option) => say(option.label).length > SHORT_LABEL);
    if (only) return "";
    if (view.question) return long ? "answers sentences" : "answers";
    return plain.length > FEW_BUTTONS ? "many" : "";
  }

  return (
    <section ref={section} class={`actions ${only ? "automatic" : deciding ? "deciding" : ""}`}>
      <div class="words" aria-live="polite">
        <p class="news">
          {remark && <span class="chip sign">{remark}</span>}{" "}
          {news.length > 1 && <span class="earlier-news">{t("(More in the log.)")}</span>}
          {news.map((event) => (
            <span class="event"> {say(event.text)}</span>
          ))}
        </p>
        <p class={refusal ? "prompt refusal" : "prompt"}>{prompt()}</p>
      </div>
      <div class={`buttons ${layout()}`}>
        {refusal?.rule && (
          <button ref={confirm} key="rule" class="why" onClick={() => openRule(refusal.rule)}>
            {t("Rule")} {/\d/.test(refusal.rule) && refusal.rule}
          </button>
        )}
        {playable && (
          <button ref={confirm} key="play" class="primary play" onClick={() => play(playable)}>
            {say(playable.label)}
          </button>
        )}
        {plain.map((option) => (
          <button
            key={option.move}
            class={option.move === marked ? "plain marked" : "plain"}
            data-move={option.move}
            onClick={() => play(option)}
          >
            {say(option.label)}
          </button>
        ))}
        {only && !playable && (
          <OnlyMove key={step} option={only} ms={props.automaticMs!} onPlay={() => play(only)} />
        )}
        {props.children}
      </div>
    </section>
  );
}
