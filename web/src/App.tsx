import { useEffect, useState } from "preact/hooks";
import { Lesson } from "./coach/Lesson";
import { ReviewPage } from "./coach/ReviewPage";
import { Decks } from "./decks/Decks";
import { History } from "./history/History";
import { Lab } from "./lab/Lab";
import { InvitePage } from "./lobby/InvitePage";
import { fromQuery } from "./pages/agreed";
import { Home } from "./pages/Home";
import { NewGame } from "./pages/NewGame";
import { OwnerOnly } from "./pages/OwnerOnly";
import { Page } from "./pages/Page";
import { Rules } from "./pages/Rules";
import { type Way, WAYS } from "./pages/Seats";
import { takeTokenFromAddress } from "./parts/owner";
import { ProblemList } from "./parts/ProblemList";
import { Replay } from "./replay/Replay";
import { Sets } from "./sets/Sets";
import { TablePage } from "./table/TablePage";
import { useCall } from "./transport/hooks";

takeTokenFromAddress();

/** The parts of the address, and its query. */
function useRoute(): [string[], string] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => {
      takeTokenFromAddress();
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [path = "", query = ""] = hash.split("?");
  return [path.split("/").slice(1), query];
}

export function App() {
  const [[page = "", name = "", ...path], query] = useRoute();
  const { answer: games, problems } = useCall("games.titles", {});

  if (!games) {
    return (
      <Page>
        <ProblemList problems={problems} />
      </Page>
    );
  }
  const game = games.find((other) => other.name === name);
  if (page === "table") return <TablePage key={name} token={name} games={games} way={path[0]} />;
  if (page === "invite") return <InvitePage key={name} token={name} games={games} />;
  if (page === "games")
    return (
      <OwnerOnly>
        <History games={games} />
      </OwnerOnly>
    );
  if (page === "replay") return <Replay handle={name} step={path[0]} games={games} />;
  if (page === "review") return <ReviewPage handle={name} games={games} path={path} />;
  if (game && page === "lesson") return <Lesson key={name} game={game} />;
  if (game && page === "rules")
    return <Rules game={game} rules={fromQuery(game, query)} focus={path[0]} />;
  if (game && (page === "decks" || page === "sets" || page === "lab")) {
    const Owned = { decks: Decks, sets: Sets, lab: Lab }[page];
    return (
      <OwnerOnly game={name}>
        <Owned key={name} game={game} path={path} />
      </OwnerOnly>
    );
  }
  if (game && Object.hasOwn(WAYS, page)) {
    return (
      <OwnerOnly game={name}>
        <NewGame key={name} game={game} way={page as Way} cardSet={path[0]} />
      </OwnerOnly>
    );
  }
  return <Home games={games} />;
}
