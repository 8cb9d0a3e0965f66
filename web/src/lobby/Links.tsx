import "./lobby.css";
import { useState } from "preact/hooks";
import { Reach } from "../hosting/Reach";
import { tr, useWords } from "../language";
import { Form } from "../parts/Form";
import { ProblemList } from "../parts/ProblemList";

const NO_LINK = tr("That is not a link to a game. Copy all of it: it has #/table/ in it.");

export function PrivateLink({ token }: { token: string }) {
  const { t } = useWords();
  return (
    <div class="stack private-link">
      <p>
        {t(
          "This link returns you to your seat, in any browser. Keep it in your notes or bookmarks: a chat app's browser may forget it.",
        )}
      </p>
      <p class="warning">
        ⚠ {t("Do not share it. Whoever has it sees your hand and can play your moves.")}
      </p>
      <Reach path={`#/table/${token}`} nearby />
    </div>
  );
}

export function WatchLink({ token }: { token: string }) {
  const { t } = useWords();
  return (
    <div class="stack watch-link">
      <p>{t("Spectators see only what is public, and no hand until the game is over.")}</p>
      <Reach path={`#/table/${token}`} />
    </div>
  );
}

/** Takes an old link's token to this address, since a tunnel's address changes at every start. */
export function OldLink() {
  const { t } = useWords();
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  function open() {
    const path = /\/(table|invite)\/[\w-]+/.exec(typed.normalize("NFKC"))?.[0];
    setWrong(!path);
    if (path) location.hash = `#${path}`;
  }
  return (
    <Form kind="stack old-link" onSubmit={open}>
      <label class="labelled">
        {t("To go on with a game, paste your private link, even one with an older address")}
        <input
          type="text"
          inputMode="url"
          value={typed}
          onInput={(it) => setTyped(it.currentTarget.value)}
        />
      </label>
      <ProblemList problems={wrong ? [NO_LINK] : []} />
      <button>{t("Return to my seat")}</button>
    </Form>
  );
}
