import "./home.css";
import { useLayoutEffect } from "preact/hooks";
import { UseMyPhone } from "../hosting/Phone";
import { useWords } from "../language";
import { OldLink } from "../lobby/Links";
import type { GameInfo } from "../messages";
import { ON_SITE } from "../onSite";
import { useIsOwner } from "../pages/isOwner";
import { Page } from "../pages/Page";
import { HomeAdvice } from "../site/keeping/HomeAdvice";
import { Continue } from "./Continue";
import { GameBox } from "./GameBox";
import { UpNext } from "./UpNext";

/** On the site it shows before the application has started, so each answer has its place kept. */
export function Home({ games }: { games: GameInfo[] }) {
  const { t } = useWords();
  const isOwner = useIsOwner();
  useLayoutEffect(() => {
    if (isOwner !== undefined) performance.mark("fudaba:home");
  }, [isOwner]);
  if (isOwner === undefined) return <Page>{null}</Page>;
  return (
    <Page>
      <div class="welcome">
        <h1>{t("Lost card games, dealt again")}</h1>
        {isOwner && <Continue games={games} />}
      </div>
      {isOwner ? <ForOwner games={games} /> : <ForGuests />}
      <div class="titles">
        {games.map((game) => (
          <GameBox game={game} isOwner={isOwner} />
        ))}
      </div>
    </Page>
  );
}

function ForOwner({ games }: { games: GameInfo[] }) {
  const { t } = useWords();
  return (
    <>
      <UpNext games={games} />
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
    </>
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
