import { call } from "../../transport/calls";
import { Reach } from "../../hosting/Reach";
import { tr, useWords } from "../../language";
import { useAction } from "../../transport/hooks";
import { Confirm } from "../../parts/Confirm";
import { Dialog } from "../../parts/Dialog";
import { ProblemList } from "../../parts/ProblemList";
import type { Connection, Seen } from "../connection";
import { Lost } from "./Notices";

export const REINVITE = tr("Invite your friend again");

interface Props {
  token: string;
  seen: Seen;
  connection: Connection;
  onClose: () => void;
}

/** The host's way to bring back a friend who has lost their private link. */
export function Reinvite({ token, seen, connection, onClose }: Props) {
  const { say, t } = useWords();
  const { run, busy, problems } = useAction();
  const { invite, word_tries: tries } = seen;
  const title = say(REINVITE);
  if (invite) {
    return (
      <Dialog key="link" title={title} kind="reinvite" onClose={onClose}>
        <p>
          {t(
            "Send this to your friend alone. With their word, it leads back to their seat. Tries left: {tries}",
            { tries },
          )}
        </p>
        <Reach path={`#/invite/${invite}`} />
      </Dialog>
    );
  }
  if (!tries) {
    return (
      <Dialog key="shut" title={title} kind="reinvite" onClose={onClose}>
        <p role="status">
          {tries === null
            ? t("Your friend has no word for this game.")
            : t("The word was wrong too often.")}{" "}
          {t("Only their private link opens their seat. If it is lost, start a new game.")}
        </p>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={title}
      yes={busy ? t("Sending…") : t("Invite them again")}
      onYes={() => run(() => call("invites.again", {}, token))}
      onClose={onClose}
    >
      <p>
        {t(
          "For a friend who has lost their link. They come back with the word that they chose on joining, and their old link works until then.",
        )}
      </p>
      <ProblemList problems={problems} />
      <Lost connection={connection} />
    </Confirm>
  );
}
