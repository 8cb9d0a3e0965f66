import { useWords } from "../language";
import type { ReplayPart } from "../messages";
import { hasOwnerToken } from "../parts/owner";
import { ProblemList } from "../parts/ProblemList";
import { call, download } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { tableOf } from "./handles";
import type { Viewer } from "./parts";

interface Props {
  part: ReplayPart;
  handle: string;
  onViewer: (viewer: Viewer) => void;
}

export function ReviewLink({
  part,
  handle,
  kind = "",
}: Omit<Props, "onViewer"> & { kind?: string }) {
  const { t } = useWords();
  if (!part.finished || part.stored || !hasOwnerToken()) return null;
  return (
    <a class={`button ${kind}`} href={`#/review/${handle}`}>
      {t("Review")}
    </a>
  );
}

/** The point of view, and what else can be done with the game. */
export function Tools({ part, handle, onViewer }: Props) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const seat = (name: string) => t("Seen by: {name}", { name });
  const labels = {
    0: seat(say(part.names[0])),
    1: seat(say(part.names[1])),
    public: t("As a spectator"),
    all: t("All cards shown"),
  };
  const save = () => call("replays.download", { handle }, tableOf(handle)).then(download);
  return (
    <>
      <div class="replay-tools">
        <select
          name="viewer"
          aria-label={t("Point of view")}
          value={part.viewer}
          onChange={(event) => onViewer(event.currentTarget.value as Viewer)}
        >
          {part.viewers.map((it) => (
            <option value={it}>{labels[it]}</option>
          ))}
        </select>
        <ReviewLink part={part} handle={handle} />
        {part.viewers.includes("all") && <button onClick={() => run(save)}>{t("Download")}</button>}
      </div>
      <ProblemList problems={problems} />
    </>
  );
}
