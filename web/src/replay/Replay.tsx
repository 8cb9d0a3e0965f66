import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { download } from "../api";
import { text, useWords } from "../language";
import { LEVELS } from "../levels";
import { Page } from "../pages/Page";
import { useAction } from "../parts/answers";
import { ProblemList } from "../parts/ProblemList";
import type { Game, Text } from "../protocol";
import { Table } from "../table/Table";
import { Controls } from "./Controls";
import { OpenFile } from "./OpenFile";
import { OpenHand } from "./OpenHand";
import { sceneAt, useReel, type Reel, type Viewer } from "./reel";
import { Stored } from "./Stored";

const ADDRESS_MS = 400; // Safari refuses to rewrite the address very often

/** `#/replay/HANDLE/STEP`. With no handle it opens a saved game's file. */
export function Replay({ handle, step, games }: { handle: string; step?: string; games: Game[] }) {
  if (!handle) return <OpenFile />;
  const first = /^\d{1,6}$/.test(step ?? "") ? Number(step) : 0;
  return <Player key={handle} handle={handle} first={first} games={games} />;
}

function Player({ handle, first, games }: { handle: string; first: number; games: Game[] }) {
  const { say, t } = useWords();
  const [wanted, setStep] = useState(first);
  const [viewer, setViewer] = useState<Viewer>();
  const { reel, problems } = useReel(handle, viewer, wanted);
  const step = Math.min(wanted, reel?.last ?? wanted);
  useEffect(() => setStep(first), [first]);
  useEffect(() => setStep((it) => Math.min(it, reel?.last ?? it)), [reel?.last, first]);
  useEffect(() => {
    const keep = () => history.replaceState(null, "", `#/replay/${handle}/${step}`);
    const timer = setTimeout(keep, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step]);

  const game = games.find((it) => it.name === reel?.game);
  if (!reel || !game) {
    return (
      <Page>
        <ProblemList problems={problems} />
        {problems.length > 0 && handle.startsWith("file-") && (
          <a class="button" href="#/replay">
            {t("Open a saved game", "保存した対戦を開く")}
          </a>
        )}
      </Page>
    );
  }
  const scene = reel.stored ? undefined : sceneAt(reel, step);
  const panel = (
    <div class="replay-panel">
      <ProblemList problems={problems} />
      <Controls
        step={step}
        last={reel.last}
        shown={!scene || scene.step === step}
        onStep={setStep}
      />
      <Tools reel={reel} handle={handle} onViewer={setViewer} />
    </div>
  );
  if (!scene) {
    return (
      <Stored game={game} reel={reel} step={step}>
        {panel}
      </Stored>
    );
  }

  const { view, hidden } = scene;
  const near = view.seat === null ? reel.near : view.seat === 1 ? 1 : 0;
  const far = near ? 0 : 1;
  const who = say(reel.names[view.to_move ?? 0]!);
  const stopped = reel.note
    ? say(reel.note)
    : t("The game goes no further.", "記録はここまでです。");
  const prompt = scene.step === reel.last ? stopped : t(`To move: ${who}`, `${who}の番`);
  return (
    <div class={hidden ? "replay open" : "replay"}>
      <Table
        game={game}
        scene={scene}
        rules={reel.rules}
        names={reel.names}
        captions={[caption(reel, 0), caption(reel, 1)]}
        near={near}
        prompt={view.result ? undefined : prompt}
        home={handle.startsWith("table-") ? `#/table/${handle.slice("table-".length)}` : undefined}
        above={hidden?.[far] && <OpenHand seat={far} cards={hidden[far]} />}
        below={
          <>
            {hidden?.[near] && <OpenHand seat={near} cards={hidden[near]} />}
            {panel}
          </>
        }
      />
    </div>
  );
}

function caption({ bots, decks }: Reel, seat: 0 | 1): Text {
  const bot = bots[seat];
  const parts = [bot && (LEVELS[bot] ?? text(bot, bot)), decks[seat]].filter((it) => !!it);
  return text(parts.map(({ en }) => en).join(" · "), parts.map(({ ja }) => ja).join("・"));
}

interface ToolsProps {
  reel: Reel;
  handle: string;
  onViewer: (viewer: Viewer) => void;
}

function Tools({ reel, handle, onViewer }: ToolsProps) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const seat = (name: string) => t(`Seen by: ${name}`, `${name}の視点`);
  const labels = {
    0: seat(say(reel.names[0])),
    1: seat(say(reel.names[1])),
    public: t("As a spectator", "観戦者の視点"),
    all: t("All cards shown", "すべてのカードを表示"),
  };
  const save = () => download(`replays/${handle}/file`, undefined, `fudaba-${reel.game}.json`);
  return (
    <>
      <div class="replay-tools">
        <select
          name="viewer"
          aria-label={t("Point of view", "視点")}
          value={reel.viewer}
          onChange={(event) => onViewer(event.currentTarget.value as Viewer)}
        >
          {reel.viewers.map((it) => (
            <option value={it}>{labels[it]}</option>
          ))}
        </select>
        {reel.finished && !reel.stored && (
          <a class="button" href={`#/review/${handle}`}>
            {t("Review", "検討")}
          </a>
        )}
        {reel.viewers.includes("all") && (
          <button onClick={() => run(save)}>{t("Download", "保存")}</button>
        )}
      </div>
      <ProblemList problems={problems} />
    </>
  );
}
