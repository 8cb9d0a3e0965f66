import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { text, useWords } from "../language";
import { useAnswer } from "../parts/answers";
import { Form } from "../parts/Form";
import { takeToken } from "../parts/owner";
import { ProblemList } from "../parts/ProblemList";
import { Page } from "./Page";

const WRONG = text(
  "That is not the owner's address. Copy all of it, to the end of the long code.",
  "持ち主のアドレスではありません。長い英数字の最後までコピーしてください。",
);

/** Its children for the owner, and the way in for anyone else. */
export function OwnerOnly({ game, children }: { game?: string; children: ComponentChildren }) {
  const { t } = useWords();
  const { answer: isOwner, problems, fresh, refresh } = useAnswer<boolean>("owner");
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
          <h1>{t("This part is the owner's", "ここは持ち主専用です")}</h1>
          <p>
            {t(
              "Only whoever started Fudaba can start games and open its card sets and decks. Its window shows an address with #owner= in it. Open that address in this browser, or paste it here.",
              "対戦を始めたり、カードセットやデッキを開いたりできるのは、Fudaba を起動した人だけです。起動したウィンドウに #owner= を含むアドレスが表示されています。それをこのブラウザーで開くか、ここに貼り付けてください。",
            )}
          </p>
          <label class="labelled">
            {t("The owner's address", "持ち主のアドレス")}
            <input
              type="text"
              value={address}
              onInput={(it) => setAddress(it.currentTarget.value)}
            />
          </label>
          <ProblemList problems={tried && fresh ? [WRONG] : []} />
          <div class="row">
            <button class="primary">{t("Get in", "入る")}</button>
            <a class="button" href="#/">
              {t("I am a guest", "招待された人はこちら")}
            </a>
          </div>
        </Form>
      )}
    </Page>
  );
}
