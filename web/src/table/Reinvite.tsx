import { Reach } from "../hosting/Reach";
import { text, useWords } from "../language";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import type { Connection, Seen } from "./connection";
import { Lost } from "./Notices";

export const REINVITE = text("Invite your friend again", "相手を招待し直す");

interface Props {
  seen: Seen;
  connection: Connection;
  onClose: () => void;
}

/** The host's way to bring back a friend who has lost their private link. */
export function Reinvite({ seen: { invite, players }, connection, onClose }: Props) {
  const { say, t } = useWords();
  const title = say(REINVITE);
  if (invite) {
    return (
      <Dialog key="link" title={title} kind="reinvite" onClose={onClose}>
        <p>
          {t(
            "Send this to your friend alone. It leads back to their seat and their hand.",
            "このリンクを、対戦相手だけに送ってください。開くと、同じ席・同じ手札で続けられます。",
          )}
        </p>
        <Reach path={`#/invite/${invite}`} />
      </Dialog>
    );
  }
  if (players[1]!.present) {
    return (
      <Dialog key="here" title={title} kind="reinvite" onClose={onClose}>
        <p role="status">
          {t(
            "Your friend is at the table. A page that has vanished counts as away within a minute.",
            "相手はいま席についています。画面が閉じられた場合は、1分以内に「離席中」になります。",
          )}
        </p>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={title}
      yes={t("Make a new invitation", "新しい招待を作る")}
      onYes={() => connection.send({ type: "unseat" })}
      onClose={onClose}
    >
      <p>
        {t(
          "For a friend who has lost their link. The game goes on from here, and their old link stops working.",
          "相手がリンクをなくしたときに使います。対戦はこのまま続けられ、相手の古いリンクは使えなくなります。",
        )}
      </p>
      <p>
        {t(
          "The invitation leads to their hand, so they and any spectators are told that you made one.",
          "この招待を開くと相手の手札が見えるため、招待し直したことは相手と観戦者にも表示されます。",
        )}
      </p>
      <Lost connection={connection} />
    </Confirm>
  );
}
