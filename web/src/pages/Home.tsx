import { useLayoutEffect } from "preact/hooks";
import { Unfinished } from "../history/History";
import { UseMyPhone } from "../hosting/Phone";
import { useWords } from "../language";
import { OldLink } from "../lobby/Links";
import type { GameInfo } from "../messages";
import { ON_SITE } from "../onSite";
import { HomeAdvice } from "../site/keeping/HomeAdvice";
import { Fan } from "./Fan";
import { useIsOwner } from "./isOwner";
import { Page } from "./Page";

export function Home({ games }: { games: GameInfo[] }) {
  const { say, t } = useWords();
  const isOwner = useIsOwner();
  useLayoutEffect(() => {
    if (isOwner !== undefined) performance.mark("fudaba:home");
  }, [isOwner]);
  if (isOwner === undefined) return <Page>{null}</Page>;
  return (
    <Page>
      <h1 class="welcome">{t("Lost card games, dealt again")}</h1>
      {isOwner ? (
        <>
          <nav class="row owner-links">
            <a class="button" href="#/games">
              {t("Your games")}
            </a>
            {ON_SITE && (
              <a class="button" href="#/join">
                {t("Open an invitation")}
              </a>
            )}
            <a class="button" href="#/backup">
              {t("Backup")}
            </a>
            <a class="button" href="#/open">
              {t("Open a set file")}
            </a>
            {!ON_SITE && <UseMyPhone />}
          </nav>
          {ON_SITE && <HomeAdvice />}
          <Unfinished games={games} />
        </>
      ) : (
        <ForGuests />
      )}
      <div class="titles">
        {games.map((game) => {
          const link = (page: string, label: string, kind = "") => (
            <a class={`button ${kind}`} href={`#/${page}/${game.name}`}>
              {label}
            </a>
          );
          return (
            <section class="box stack" data-game={game.name}>
              <Fan game={game} />
              <div>
                <h2>{say(game.title)}</h2>
                <p class="muted">{say(game.published)}</p>
              </div>
              <p>{say(game.tagline)}</p>
              {isOwner && (
                <div class="row">
                  {link("play", t("Play"), "primary")}
                  {link("friend", t("Invite a friend"))}
                </div>
              )}
              <div class="row">
                {game.lesson && link("lesson", t("Learn in 5 minutes"), "learn")}
                {link("rules", t("Rules"))}
                {isOwner && link("watch", t("Watch"))}
              </div>
              {isOwner && (
                <div class="row">
                  {link("sets", t("Your cards"))}
                  {link("decks", t("Decks"))}
                  {link("lab", t("Lab"))}
                </div>
              )}
            </section>
          );
        })}
      </div>
    </Page>
  );
}

function ForGuests() {
  const { t } = useWords();
  return (
    <section class="sheet stack guests">
      <p>{t("To play here, open the invitation that your friend sent you.")}</p>
      <OldLink />
      <a class="button quiet" href="#/games">
        {t("I started this Fudaba")}
      </a>
    </section>
  );
}
