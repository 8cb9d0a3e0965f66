import { useLayoutEffect, useState } from "preact/hooks";
import { listenForFiles } from "./backup/chosenFile";
import { History } from "./history/History";
import { Home } from "./home/Home";
import type { GameInfo } from "./messages";
import { ON_SITE } from "./onSite";
import { fromQuery } from "./pages/agreed";
import { OwnerOnly } from "./pages/OwnerOnly";
import { type Way, WAYS } from "./pages/Seats";
import { whenWanted } from "./pages/whenWanted";
import { takeTokenFromAddress } from "./parts/owner";
import { JoinPage } from "./site/friends/lazy";
import { StorageGuide } from "./site/keeping/Guide";
import { QuickGame } from "./site/QuickGame";

const BackupPage = whenWanted(async () => (await import("./backup/BackupPage")).BackupPage);
const Challenge = whenWanted(async () => (await import("./ladder/Challenge")).Challenge);
const Decks = whenWanted(async () => (await import("./decks/Decks")).Decks);
const InvitePage = whenWanted(async () => (await import("./lobby/InvitePage")).InvitePage);
const Lab = whenWanted(async () => (await import("./lab/Lab")).Lab);
const LadderPage = whenWanted(async () => (await import("./ladder/LadderPage")).LadderPage);
const Lesson = whenWanted(async () => (await import("./coach/Lesson")).Lesson);
const NewGame = whenWanted(async () => (await import("./pages/NewGame")).NewGame);
const OpenPage = whenWanted(async () => (await import("./backup/OpenPage")).OpenPage);
const Puzzles = whenWanted(async () => (await import("./puzzles/Puzzles")).Puzzles);
const RecordPage = whenWanted(async () => (await import("./record/RecordPage")).RecordPage);
const Replay = whenWanted(async () => (await import("./replay/Replay")).Replay);
const ReviewPage = whenWanted(async () => (await import("./coach/ReviewPage")).ReviewPage);
const Rules = whenWanted(async () => (await import("./pages/Rules")).Rules);
const Sets = whenWanted(async () => (await import("./sets/Sets")).Sets);
const TablePage = whenWanted(async () => (await import("./table/TablePage")).TablePage);

takeTokenFromAddress();
listenForFiles();

/** The parts of the address, and its query. */
function useRoute(): [string[], string] {
  const [hash, setHash] = useState(location.hash);
  // At once, or a change of address just after the first drawing would be missed.
  useLayoutEffect(() => {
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

export function App({ games }: { games: GameInfo[] }) {
  const [[page = "", name = "", ...path], query] = useRoute();
  const game = games.find((other) => other.name === name);
  if (page === "table") return <TablePage key={name} token={name} games={games} way={path[0]} />;
  if (page === "invite") return <InvitePage key={name} token={name} games={games} />;
  if (ON_SITE && page === "join") {
    const link = [name, ...path].join("/");
    return <JoinPage key={link} path={link} games={games} />;
  }
  if (page === "games" || page === "open" || page === "backup")
    return (
      <OwnerOnly>
        {page === "games" && <History games={games} />}
        {page === "open" && <OpenPage games={games} />}
        {page === "backup" && <BackupPage>{ON_SITE && <StorageGuide />}</BackupPage>}
      </OwnerOnly>
    );
  if (page === "replay") return <Replay handle={name} step={path[0]} games={games} />;
  if (page === "review") return <ReviewPage handle={name} games={games} path={path} />;
  if (ON_SITE && game && page === "quick") return <QuickGame key={name} game={game} />;
  if (game && page === "lesson") return <Lesson key={name} game={game} />;
  if (game && page === "rules")
    return <Rules game={game} rules={fromQuery(game, query)} focus={path[0]} />;
  if (game && (page === "decks" || page === "sets" || page === "lab" || page === "puzzles")) {
    const Owned = { decks: Decks, sets: Sets, lab: Lab, puzzles: Puzzles }[page];
    return (
      <OwnerOnly game={name}>
        <Owned key={name} game={game} path={path} />
      </OwnerOnly>
    );
  }
  if (game && page === "record") {
    return (
      <OwnerOnly game={name}>
        <RecordPage key={name} games={games} game={game} />
      </OwnerOnly>
    );
  }
  if (game?.rivals.length && (page === "ladder" || page === "challenge")) {
    const Owned = { ladder: LadderPage, challenge: Challenge }[page];
    return (
      <OwnerOnly game={name}>
        <Owned key={`${name}/${path[0]}`} game={game} number={path[0]} />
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
