import { ask, tableRoute } from "../api";
import { Reach } from "../hosting/Reach";
import { text, useWords } from "../language";
import { useAction } from "../parts/answers";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Connection, Seen } from "./connection";
import { Lost } from "./Notices";

export const REINVITE = text("Invite your friend again", "相手を招待し直す");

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
            `Send this to your friend alone. With their word, it leads back to their seat. Tries left: ${tries}`,
            `このリンクを、対戦相手だけに送ってください。合言葉を入れると、同じ席で続けられます（あと${tries}回ためせます）。`,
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
            ? t(
                "Your friend has no word for this game.",
                "この対戦には、相手の合言葉がありません。",
              )
            : t("The word was wrong too often.", "合言葉をまちがえた回数が上限に達しました。")}{" "}
          {t(
            "Only their private link opens their seat. If it is lost, start a new game.",
            "相手は自分専用のリンクでしか戻れません。なくした場合は、新しい対戦を始めてください。",
          )}
        </p>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={title}
      yes={busy ? t("Sending…", "送信中…") : t("Invite them again", "招待し直す")}
      onYes={() => run(() => ask(`${tableRoute(token)}/invite`, {}))}
      onClose={onClose}
    >
      <p>
        {t(
          "For a friend who has lost their link. They come back with the word that they chose on joining, and their old link works until then.",
          "相手がリンクをなくしたときに使います。相手は、参加するときに決めた合言葉で席に戻れます。それまでは、いまのリンクも使えます。",
        )}
      </p>
      <ProblemList problems={problems} />
      <Lost connection={connection} />
    </Confirm>
  );
}
