import { useEffect } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { hasOwnerToken } from "../parts/owner";
import { numberOf, RuleAsAgreed } from "../parts/RuleText";
import { adapted, type Chosen, rememberRules } from "./agreed";
import { Page } from "./Page";
import { Agreed } from "./RuleOptions";

/** `rules` are the options that differ from the standard. */
export function Rules({ game, rules, focus }: { game: GameInfo; rules: Chosen; focus?: string }) {
  const { say, t } = useWords();
  useEffect(() => {
    if (focus) document.getElementById(focus)?.focus();
  }, [focus]);
  const changed = game.options.filter((option) => option.name in rules);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      {changed.length > 0 && (
        <section class="sheet stack">
          <h2>{t("Under your rule options")}</h2>
          <Agreed options={changed} rules={rules} />
          <a class="button" href={`#/rules/${game.name}`}>
            {t("See the standard rules")}
          </a>
        </section>
      )}
      <section class="sheet stack">
        <h2>{t("In short")}</h2>
        <Basics game={game} rules={rules} />
        <p>
          {hasOwnerToken() ? (
            <a
              class="button primary"
              href={`#/play/${game.name}`}
              onClick={() => changed.length > 0 && rememberRules(game.name, rules)}
            >
              {t("Play")}
            </a>
          ) : (
            history.length > 1 && <button onClick={() => history.back()}>{t("‹ Back")}</button>
          )}
        </p>
      </section>
      <p class="muted">
        {say(game.credit)}{" "}
        {t("The wording here is ours, and so is every ruling on a point that it leaves open.")}
      </p>
      {game.chapters.map((chapter) => (
        <section class="sheet stack">
          <h2>{say(chapter.title)}</h2>
          {chapter.rules.map((rule) => (
            <article id={rule.id} tabIndex={-1} class={rule.id === focus ? "sought" : ""}>
              <h3>
                <span class="rule-number">{numberOf(rule)}</span> {say(rule.title)}
              </h3>
              <RuleAsAgreed game={game} rules={rules} rule={rule} />
            </article>
          ))}
        </section>
      ))}
    </Page>
  );
}

export function Basics({ game, rules = {} }: { game: GameInfo; rules?: Chosen }) {
  const { say } = useWords();
  return (
    <ol class="basics">
      {game.basics.map((line) => (
        <li>{say(adapted(game, rules, line))}</li>
      ))}
    </ol>
  );
}
