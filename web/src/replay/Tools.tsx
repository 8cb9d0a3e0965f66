import { download } from "../api";
import { useWords } from "../language";
import { useAction } from "../parts/answers";
import { hasOwnerToken } from "../parts/guests";
import { ProblemList } from "../parts/ProblemList";
import type { Reel, Viewer } from "./reel";

interface Props {
  reel: Reel;
  handle: string;
  onViewer: (viewer: Viewer) => void;
}

export function ReviewLink({
  reel,
  handle,
  kind = "",
}: Omit<Props, "onViewer"> & { kind?: string }) {
  const { t } = useWords();
  if (!reel.finished || reel.stored || !hasOwnerToken()) return null;
  return (
    <a class={`button ${kind}`} href={`#/review/${handle}`}>
      {t("Review")}
    </a>
  );
}

/** The point of view, and what else can be done with the game. */
export function Tools({ reel, handle, onViewer }: Props) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const seat = (name: string) => t("Seen by: {name}", { name });
  const labels = {
    0: seat(say(reel.names[0])),
    1: seat(say(reel.names[1])),
    public: t("As a spectator"),
    all: t("All cards shown"),
  };
  const save = () => download(`replays/${handle}/file`, undefined, `fudaba-${reel.game}.json`);
  return (
    <>
      <div class="replay-tools">
        <select
          name="viewer"
          aria-label={t("Point of view")}
          value={reel.viewer}
          onChange={(event) => onViewer(event.currentTarget.value as Viewer)}
        >
          {reel.viewers.map((it) => (
            <option value={it}>{labels[it]}</option>
          ))}
        </select>
        <ReviewLink reel={reel} handle={handle} />
        {reel.viewers.includes("all") && <button onClick={() => run(save)}>{t("Download")}</button>}
      </div>
      <ProblemList problems={problems} />
    </>
  );
}
