import "./replay.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { joined, useWords } from "../language";
import { rivalOf } from "../ladder/rivals";
import type { GameInfo, ReplayPart, Translated } from "../messages";
import { Page } from "../pages/Page";
import { Dialog } from "../parts/Dialog";
import { replaceAddress } from "../parts/history";
import { ProblemList } from "../parts/ProblemList";
import { Cover } from "../table/Cover";
import { FromTable } from "../table/FromTable";
import { levelOf } from "../table/seats";
import { Table } from "../table/Table";
import { Controls } from "./Controls";
import { tableOf } from "./handles";
import { reopenFile } from "./openedFile";
import { OpenFile } from "./OpenFile";
import { OpenHand } from "./OpenHand";
import { sceneAt, useReplayPart, type Viewer } from "./parts";
import { StoredEvents } from "./StoredEvents";
import { ReviewLink, Tools } from "./Tools";

const ADDRESS_MS = 400; // Safari refuses to rewrite the address very often

/** `#/replay/HANDLE/STEP?viewer=VIEWER`. With no handle it opens a saved game's file. */
export function Replay({
  handle,
  step,
  games,
}: {
  handle: string;
  step?: string;
  games: GameInfo[];
}) {
  if (!handle) return <OpenFile />;
  const first = /^\d{1,6}$/.test(step ?? "") ? Number(step) : 0;
  return (
    <>
      <div class="replay-notices">
        <FromTable handle={handle} />
      </div>
      <Player key={handle} handle={handle} first={first} games={games} />
    </>
  );
}

function Player({ handle, first, games }: { handle: string; first: number; games: GameInfo[] }) {
  const { say, t } = useWords();
  const [wanted, setStep] = useState(first);
  const [viewer, setViewer] = useState<Viewer>();
  const [covered, setCovered] = useState<"0" | "1">();
  // The address's viewer is chosen once the first part says who may be, and whether under cover.
  const [resuming, setResuming] = useState(() => /\?viewer=(\w+)$/.exec(location.hash)?.[1]);
  const [toolsOpen, setToolsOpen] = useState(false);
  const { part, problems } = useReplayPart(handle, viewer, wanted);
  const step = Math.min(wanted, part?.last ?? wanted);
  useEffect(() => setStep(first), [first]);
  useEffect(() => setStep((it) => Math.min(it, part?.last ?? it)), [part?.last, first]);
  useEffect(() => {
    if (!part || !resuming) return;
    const allowed = part.viewers.find((it) => it === resuming);
    if (allowed && !viewer) choose(allowed);
    else if (!viewer || viewer === part.viewer) setResuming(undefined);
  }, [part, viewer]);

  const fileIsClosed = !part && problems.length > 0 && handle.startsWith("file-");
  useEffect(() => {
    if (fileIsClosed) reopenFile(handle).catch(() => {}); // the first problem stays on show
  }, [fileIsClosed]);

  const chosen = resuming ?? covered ?? viewer;
  function keepAddress() {
    const here = `#/replay/${handle}`;
    const query = chosen ? `?viewer=${chosen}` : "";
    if (location.hash.startsWith(here)) replaceAddress(`${here}/${step}${query}`);
  }
  useLayoutEffect(keepAddress, [chosen]);
  useEffect(() => {
    const timer = setTimeout(keepAddress, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step, chosen]);

  // Only two who share a device may see either seat while some cards are hidden.
  const viewers = part?.viewers ?? [];
  const shared = viewers.includes("0") && viewers.includes("1") && !viewers.includes("all");
  function choose(next: Viewer) {
    const ofHand = shared && (next === "0" || next === "1");
    setCovered(ofHand ? next : undefined);
    setViewer(ofHand ? "public" : next);
    setToolsOpen(false);
  }

  const game = games.find((it) => it.name === part?.game);
  if (!part || !game || resuming) {
    return (
      <Page>
        <ProblemList problems={problems} />
        {fileIsClosed && (
          <a class="button" href="#/replay">
            {t("Open a saved game")}
          </a>
        )}
      </Page>
    );
  }
  if (covered && (viewer !== covered || part.viewer !== covered)) {
    return (
      <Cover
        game={game.name}
        step={step}
        name={say(part.names[covered])}
        opening={viewer === covered && problems.length === 0}
        onShow={() => setViewer(covered)}
        back={t("Back to the replay")}
        onBack={() => choose("public")}
      >
        <ProblemList problems={problems} />
      </Cover>
    );
  }
  if (shared && viewer && part.viewer !== viewer) {
    // The hand that was on show does not stay while the public view is on its way.
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
        <p role="status">{t("Opening…")}</p>
      </Page>
    );
  }
  const scene = part.stored ? undefined : sceneAt(part, step);
  const panel = (
    <div class="replay-panel">
      <ProblemList problems={problems} />
      <Controls
        step={step}
        last={part.last}
        shown={!scene || scene.step === step}
        onStep={setStep}
      />
      <Tools part={part} handle={handle} onViewer={choose} />
    </div>
  );
  if (!scene) {
    return (
      <StoredEvents game={game} part={part} step={step}>
        {panel}
      </StoredEvents>
    );
  }

  const { view, hidden } = scene;
  const near = view.seat === null ? part.near : view.seat === 1 ? 1 : 0;
  const far = near ? 0 : 1;
  const mover = view.to_move ?? 0;
  const who = say(rivalOf(game, part.bots[mover])?.name ?? part.names[mover]!);
  const stopped = part.note ? say(part.note) : t("That is the game so far.");
  const prompt = scene.step === part.last ? stopped : t("To move: {who}", { who });
  return (
    <div class="replay">
      <Table
        game={game}
        scene={scene}
        rules={part.rules}
        names={part.names}
        bots={part.bots}
        captions={[caption(part, 0), caption(part, 1)]}
        near={near}
        prompt={view.result ? undefined : prompt}
        home={tableOf(handle) && `#/table/${tableOf(handle)}`}
        bar={<ReviewLink part={part} handle={handle} kind="quiet narrow-only" />}
        onMenu={() => setToolsOpen(true)}
        farHand={hidden?.[far] && <OpenHand seat={far} cards={hidden[far]} />}
        below={
          <>
            {hidden?.[near] && <OpenHand seat={near} cards={hidden[near]} />}
            {panel}
          </>
        }
      >
        {toolsOpen && (
          <Dialog title={t("Replay")} onClose={() => setToolsOpen(false)}>
            <Tools part={part} handle={handle} onViewer={choose} />
          </Dialog>
        )}
      </Table>
    </div>
  );
}

function caption({ bots, decks }: ReplayPart, seat: 0 | 1): Translated {
  const bot = bots[seat];
  const parts = [bot && levelOf(bot), decks[seat]].filter((it) => !!it);
  return joined(parts);
}
