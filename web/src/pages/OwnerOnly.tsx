import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { ON_SITE } from "../onSite";
import { Form } from "../parts/Form";
import { takeToken } from "../parts/owner";
import { ProblemList } from "../parts/ProblemList";
import { useCall } from "../transport/hooks";
import { Page } from "./Page";

const WRONG = tr("That is not the owner's address. Copy all of it, to the end of the long code.");

interface Props {
  game?: string;
  children: ComponentChildren;
}

/** Its children for the owner, and the way in for anyone else. */
export const OwnerOnly = ON_SITE ? ({ children }: Props) => <>{children}</> : BehindToken;

function BehindToken({ game, children }: Props) {
  const { t } = useWords();
  const { answer: isOwner, problems, fresh, refresh } = useCall("games.is_owner", {});
  const [address, setAddress] = useState("");
  const [tried, setTried] = useState(false);
  if (isOwner) return <>{children}</>;
  function enter() {
    takeToken(address);
    setTried(true);
    refresh();
  }
  return (
    <Page game={game}>
      <ProblemList problems={problems} />
      {isOwner === false && (
        <Form kind="sheet stack locked" onSubmit={enter}>
          <h1>{t("This part is the owner's")}</h1>
          <p>
            {t(
              "Only whoever started Fudaba can start games and open its card sets and decks. Its window shows an address with #owner= in it. Open that address in this browser, or paste it here.",
            )}
          </p>
          <label class="labelled">
            {t("The owner's address")}
            <input
              type="text"
              value={address}
              onInput={(it) => setAddress(it.currentTarget.value)}
            />
          </label>
          <ProblemList problems={tried && fresh ? [WRONG] : []} />
          <div class="row">
            <button class="primary">{t("Get in")}</button>
            <a class="button" href="#/">
              {t("I am a guest")}
            </a>
          </div>
        </Form>
      )}
    </Page>
  );
}
