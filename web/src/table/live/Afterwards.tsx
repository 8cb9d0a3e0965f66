import { call, download } from "../../transport/calls";
import { useWords } from "../../language";
import { useAction } from "../../transport/hooks";
import { hasOwnerToken } from "../../parts/owner";
import { ProblemList } from "../../parts/ProblemList";

export const replayLink = (token: string) => `#/replay/table-${token}`;

export function SaveLink({ token }: { token: string }) {
  const { t } = useWords();
  const { run, problems } = useAction();
  return (
    <>
      <button
        name="download"
        onClick={() => run(() => call("tables.download", {}, token).then(download))}
      >
        {t("Download", { context: "afterwards" })}
      </button>
      <ProblemList problems={problems} />
    </>
  );
}

/** What can be done with a finished game. */
export function Afterwards({ token }: { token: string }) {
  const { t } = useWords();
  return (
    <>
      <a class="button" href={replayLink(token)}>
        {t("Replay")}
      </a>
      {hasOwnerToken() && (
        <a class="button" href={`#/review/table-${token}`}>
          {t("Review")}
        </a>
      )}
      <SaveLink token={token} />
    </>
  );
}
