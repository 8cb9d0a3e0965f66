import { useEffect, useState } from "preact/hooks";
import { call } from "../transport/calls";
import { tr, useWords } from "../language";
import { Fan } from "../pages/Fan";
import { Page } from "../pages/Page";
import { useAction, useCall } from "../transport/hooks";
import { Form } from "../parts/Form";
import { hasOwnerToken } from "../parts/owner";
import { NameField } from "../parts/NameField";
import { ProblemList } from "../parts/ProblemList";
import { keep, recall } from "../parts/storage";
import type { GameInfo } from "../messages";
import { REINVITE } from "../table/live/Reinvite";
import { OldLink } from "./Links";
import { AtTable, TermsSheet } from "./TermsSheet";

const CLAIM_BYTES = 16;
const LONGEST_WORD = 64;
const JOINING = tr("Joining…");
const AS_THE_OWNER = tr("This is what your friend sees. Joining takes their seat.");

/** Takes the seat. Asking again from this browser, as after a lost answer, gets the same one. */
async function join(invite: string, name: string, word: string) {
  const bytes = crypto.getRandomValues(new Uint8Array(CLAIM_BYTES)); // plain HTTP has no randomUUID
  const random = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const claim = recall(`claim ${invite}`) || random;
  keep(`claim ${invite}`, claim);
  const { token } = await call("invites.take_seat", { name, word, claim }, invite);
  location.replace(`#/table/${token}`);
}

/** Not a password field, in which a phone offers no Japanese. */
function WordField({ label, onChange }: { label: string; onChange: (word: string) => void }) {
  return (
    <label class="labelled">
      {label}
      <input
        type="text"
        name="word"
        maxLength={LONGEST_WORD}
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** Enter after the name must not skip the word, which cannot be chosen later. */
function onToTheWord(event: KeyboardEvent) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  document.querySelector<HTMLElement>("input[name=word]")?.focus();
}

function AskAgain() {
  const { say, t } = useWords();
  return (
    <>
      <p>
        <b>
          {t("If it was you who joined, your game is safe. Ask your friend to invite you again.")}
        </b>
      </p>
      <p class="muted">
        {t("They choose “{reinvite}” in the table's menu ☰, or under “Players” before the deal.", {
          reinvite: say(REINVITE),
        })}
      </p>
    </>
  );
}

/** What a friend sees on opening an invitation. Only the button takes the seat. */
export function InvitePage({ token, games }: { token: string; games: GameInfo[] }) {
  const { say, t } = useWords();
  const { answer: invite, problems, refresh } = useCall("invites.look", {}, token);
  const joining = useAction();
  const [name, setName] = useState(recall("name"));
  const [word, setWord] = useState("");
  const take = () => joining.run(() => join(token, name, word));
  // The browser that took the seat needs no word. If it was another, this page says what to do.
  const [asked] = useState(recall(`claim ${token}`) !== "");
  const returning = asked && invite && (invite.taken || invite.again !== null);
  useEffect(() => void (returning && join(token, name, "").catch(() => undefined)), [returning]);

  const terms = invite?.terms;
  const game = games.find((other) => other.name === terms?.game);
  if (!invite || invite.taken || !terms || !game) {
    return (
      <Page>
        {(invite || problems.length > 0) && (
          <section class="sheet stack taken">
            <h1>
              {invite ? t("This invitation has been taken") : t("This invitation cannot be opened")}
            </h1>
            <ProblemList problems={problems} />
            {invite && (invite.shut ? <p>{say(invite.shut)}</p> : <AskAgain />)}
            {!invite?.shut && (
              <button name="again" onClick={refresh}>
                {t("Try again")}
              </button>
            )}
            <OldLink />
          </section>
        )}
      </Page>
    );
  }
  const { host, again } = invite;
  if (again !== null) {
    return (
      <Page game={game.name}>
        <Form kind="sheet stack invited" onSubmit={take}>
          <Fan game={game} />
          <h1>{t("Your game is waiting")}</h1>
          <p>{say(game.title)}</p>
          {host && again && <p>{t("{host} vs {again}", { host, again })}</p>}
          <WordField label={t("The word that you chose on joining")} onChange={setWord} />
          <ProblemList problems={joining.problems} />
          <button class="primary" aria-disabled={joining.busy}>
            {joining.busy ? say(JOINING) : t("Return to my seat")}
          </button>
          <p class="muted">
            {t("Five wrong words in all close this way back. Your private link needs no word.")}
          </p>
        </Form>
      </Page>
    );
  }
  return (
    <Page game={game.name}>
      <AtTable token={token} game={game} terms={terms}>
        <div class="seats">
          <Form kind="sheet stack invited" onSubmit={take}>
            <Fan game={game} />
            <h1>
              {host ? t("{host} invites you to play", { host }) : t("You are invited to play")}
            </h1>
            <p>{say(game.title)}</p>
            <div onKeyDown={onToTheWord}>
              <NameField label={t("Your name")} memory="name" value={name} onChange={setName} />
            </div>
            <WordField label={t("A secret word (recommended)")} onChange={setWord} />
            <p class="muted about-word">
              {t(
                "If you lose your link, only this word brings you back. Choose one that the host cannot guess, and no password that you use elsewhere.",
              )}
            </p>
            <ProblemList problems={joining.problems} />
            <button class="primary" aria-disabled={joining.busy}>
              {joining.busy ? say(JOINING) : t("Join and choose a deck")}
            </button>
            <p class="muted">
              {hasOwnerToken() ? say(AS_THE_OWNER) : t("No account, and nothing to install.")}
            </p>
          </Form>
          <TermsSheet terms={terms} />
        </div>
      </AtTable>
    </Page>
  );
}
