import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useWords } from "../language";
import { useValueLabel } from "../pages/RuleOptions";
import type { Text } from "../protocol";
import { useBench } from "./bench";
import type { Judged, Outline, Problem, Sections } from "./shapes";

interface Props {
  judged: Judged;
  onPlay: () => void;
  children: ComponentChildren;
}

export function Verdict({ judged: { problems, warnings }, onPlay, children }: Props) {
  const { say, t } = useWords();
  const { game, rules } = useBench();
  const label = useValueLabel();
  const agreed = game.options.filter((it) => (rules[it.name] ?? it.default) !== it.default);
  return (
    <section class="sheet stack verdict">
      {problems.length === 0 && (
        <button class="primary" name="play" onClick={onPlay}>
          {t("Play this deck", "このデッキで対戦")}
        </button>
      )}
      <ul class="faults">
        {[...problems, ...warnings].map((problem, place) => (
          <li class={place < problems.length ? "bad" : "muted"}>
            {say(problem.text)}
            {problem.rule && (
              <a class="button quiet" href={`#/rules/${game.name}/${problem.rule}`}>
                {t("Rule ", "ルール") + problem.rule}
              </a>
            )}
          </li>
        ))}
      </ul>
      <div class="tools">{children}</div>
      {agreed.map((option) => (
        <p class="muted">
          {say(option.label)}: {label(option, rules[option.name]!)}
        </p>
      ))}
    </section>
  );
}

interface StatusProps {
  outline: Outline;
  sections: Sections;
  judged: Judged | undefined;
}

/** Always in sight: the sizes, and the rule that the last change broke or came nearer to. */
export function Status({ outline, sections, judged }: StatusProps) {
  const { say, t } = useWords();
  const before = useRef<string[] | undefined>(undefined);
  const newest = useMemo(() => {
    if (!judged) return undefined;
    const fresh = judged.problems.filter((it) => before.current?.includes(it.text.en) === false);
    before.current = judged.problems.map((it) => it.text.en);
    return fresh.at(-1) ?? judged.problems[0];
  }, [judged]);
  return (
    <div class="status" role="status">
      <p class="sizes">
        {outline.sections.map(({ name, title }) => (
          <span>
            {say(title)} <b>{sections[name]?.length}</b>
          </span>
        ))}
      </p>
      <p class={newest ? "bad" : "good"}>
        {newest && `${newest.rule} ${say(newest.text)}`}
        {judged && !newest && t("✓ This deck is legal", "✓ ルールに合っています")}
      </p>
    </div>
  );
}

export function Unread({ problems }: { problems: Problem[] }) {
  const { say, t } = useWords();
  if (problems.length === 0) return null;
  return (
    <ul class="problems" role="alert">
      {problems.map(({ row, text }) => (
        <li>{(row ? t(`Line ${row}: `, `${row}行目: `) : "") + say(text)}</li>
      ))}
      <li>
        {t(
          "What could not be read is left out, and saving would drop it.",
          "読めなかった部分は入っていません。このまま保存すると消えます。",
        )}
      </li>
    </ul>
  );
}

export function Lacks({ lacks }: { lacks: Text[] | null }) {
  const { say, t } = useWords();
  const { link } = useBench();
  return (
    <section class="sheet stack lacks">
      <h2>{t("Cards I lack", "足りないカード")}</h2>
      {!lacks && (
        <p class="muted">
          {t(
            "Record the cards that you own, and what this deck lacks is listed here.",
            "持っているカードを記録すると、足りないカードがここに出ます。",
          )}
        </p>
      )}
      {lacks?.length === 0 && <p class="good">{t("You own it all.", "すべてそろっています。")}</p>}
      <ul class="basics">
        {lacks?.map((line) => (
          <li>{say(line)}</li>
        ))}
      </ul>
      <a class="button" href={link("owned")}>
        {t("Cards I own", "持っているカード")}
      </a>
    </section>
  );
}
