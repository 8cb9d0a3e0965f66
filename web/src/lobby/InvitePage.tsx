import { useEffect, useState } from "preact/hooks";
import { ask, inviteRoute } from "../api";
import { useWords } from "../language";
import { Fan } from "../pages/Fan";
import { Page } from "../pages/Page";
import { useAction, useAnswer } from "../parts/answers";
import { Form } from "../parts/Form";
import { hasOwnerToken } from "../parts/guests";
import { NameField } from "../parts/NameField";
import { ProblemList } from "../parts/ProblemList";
import { keep, recall } from "../parts/storage";
import type { Game, Invite, Seated } from "../protocol";
import { OldLink } from "./Links";
import { AtTable, TermsSheet } from "./TermsSheet";

const CLAIM_BYTES = 16;

/** Takes the seat. Asking again from this browser, as after a lost answer, gets the same one. */
async function join(invite: string, name: string) {
  const bytes = crypto.getRandomValues(new Uint8Array(CLAIM_BYTES)); // plain HTTP has no randomUUID
  const random = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const claim = recall(`claim ${invite}`) || random;
  keep(`claim ${invite}`, claim);
  const { token } = await ask<Seated>(`${inviteRoute(invite)}/seat`, { name, claim });
  location.replace(`#/table/${token}`);
}

/** What a friend sees on opening an invitation. Only the button takes the seat. */
export function InvitePage({ token, games }: { token: string; games: Game[] }) {
  const { say, t } = useWords();
  const { answer: invite, problems, refresh } = useAnswer<Invite>(inviteRoute(token));
  const joining = useAction();
  const [name, setName] = useState(recall("name"));
  const take = () => joining.run(() => join(token, name));
  const returning = invite?.taken && recall(`claim ${token}`) !== "";
  useEffect(() => void (returning && take()), [returning]);

  const terms = invite?.terms;
  const game = games.find((other) => other.name === terms?.game);
  if (!invite || invite.taken || !terms || !game) {
    return (
      <Page>
        {(invite || problems.length > 0) && (
          <section class="sheet stack taken">
            <h1>
              {invite
                ? t("This invitation has been taken", "この招待の席はもう埋まっています")
                : t("This invitation cannot be opened", "この招待は開けません")}
            </h1>
            <ProblemList problems={problems} />
            <p>
              {t(
                "If you have not joined yet, ask your friend for a new link.",
                "まだ参加していない場合は、招待した人に新しいリンクをもらってください。",
              )}
            </p>
            {!invite && <button onClick={refresh}>{t("Try again", "もう一度試す")}</button>}
            <OldLink />
          </section>
        )}
      </Page>
    );
  }
  const { host } = invite;
  return (
    <Page game={game.name}>
      <AtTable token={token} game={game} terms={terms}>
        <div class="seats">
          <Form kind="sheet stack invited" onSubmit={take}>
            <Fan game={game} />
            <h1>
              {host
                ? t(`${host} invites you to play`, `${host}さんから対戦のお誘いです`)
                : t("You are invited to play", "対戦のお誘いです")}
            </h1>
            <p>{say(game.title)}</p>
            <NameField
              label={t("Your name", "あなたの名前")}
              memory="name"
              value={name}
              onChange={setName}
            />
            <ProblemList problems={joining.problems} />
            <button class="primary" aria-disabled={joining.busy}>
              {t("Join and choose a deck", "参加してデッキを選ぶ")}
            </button>
            <p class="muted">
              {hasOwnerToken()
                ? t(
                    "This is what your friend sees. Joining takes their seat.",
                    "これは友だちに見える画面です。参加すると友だちの席が埋まります。",
                  )
                : t("No account, and nothing to install.", "登録もインストールもいりません。")}
            </p>
          </Form>
          <TermsSheet terms={terms} />
        </div>
      </AtTable>
    </Page>
  );
}
