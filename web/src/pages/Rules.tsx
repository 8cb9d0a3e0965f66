import { useEffect } from "preact/hooks";
import { useWords } from "../language";
import { hasOwnerToken } from "../parts/guests";
import { numberOf, RuleText } from "../parts/RuleText";
import type { Game } from "../protocol";
import { Page } from "./Page";

export function Rules({ game, focus }: { game: Game; focus?: string }) {
  const { say, t } = useWords();
  useEffect(() => {
    if (focus) document.getElementById(focus)?.focus();
  }, [focus]);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      <section class="sheet stack">
        <h2>{t("In short", "あそびかた")}</h2>
        <Basics game={game} />
        <p>
          {hasOwnerToken() ? (
            <a class="button primary" href={`#/play/${game.name}`}>
              {t("Play", "あそぶ")}
            </a>
          ) : (
            history.length > 1 && (
              <button onClick={() => history.back()}>{t("‹ Back", "‹ 戻る")}</button>
            )
          )}
        </p>
      </section>
      <p class="muted">
        {say(game.credit)}{" "}
        {t(
          "The wording here is ours, and so is every ruling on a point that it leaves open.",
          "文章は私たちが書いたもので、出典にない点は独自の裁定として区別しています。",
        )}
      </p>
      {game.chapters.map((chapter) => (
        <section class="sheet stack">
          <h2>{say(chapter.title)}</h2>
          {chapter.rules.map((rule) => (
            <article id={rule.id} tabIndex={-1} class={rule.id === focus ? "sought" : ""}>
              <h3>
                <span class="rule-number">{numberOf(rule)}</span> {say(rule.title)}
              </h3>
              <RuleText rule={rule} />
            </article>
          ))}
        </section>
      ))}
    </Page>
  );
}

export function Basics({ game }: { game: Game }) {
  const { say } = useWords();
  return (
    <ol class="basics">
      {game.basics.map((line) => (
        <li>{say(line)}</li>
      ))}
    </ol>
  );
}
