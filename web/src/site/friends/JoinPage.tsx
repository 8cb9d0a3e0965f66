import "../../lobby/lobby.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import { AtTable, TermsSheet } from "../../lobby/TermsSheet";
import type { GameInfo, Offered, Translated } from "../../messages";
import { Fan } from "../../pages/Fan";
import { Page } from "../../pages/Page";
import { Form } from "../../parts/Form";
import { NameField } from "../../parts/NameField";
import { ProblemList } from "../../parts/ProblemList";
import { recall } from "../../parts/storage";
import { call, problemsOf } from "../../transport/calls";
import { useAction } from "../../transport/hooks";
import { relaysWith } from "../../transport/relay/addresses";
import { Inbox } from "../../transport/relay/inbox";
import { invitationPath, readInvitation, type Invitation } from "../../transport/relay/invitation";
import { relayAt } from "../../transport/relay/relay";
import { useEngineState } from "../python/progress";
import { ABOUT_RELAYS, RelaysButton, Trouble } from "./Relays";
import { useRelayChanges } from "./useRelays";

const PATIENCE_MS = 6000;
const NO_INVITATION = tr("That is not a whole invitation. Copy all of the link, to its very end.");

interface Found {
  offer?: Offered & { published: string };
  taken?: boolean;
  problems?: Translated[];
}

/** `path` is what follows `#/join/`. With none, it asks for the link. */
export function JoinPage({ path, games }: { path: string; games: GameInfo[] }) {
  const invitation = useMemo(() => readInvitation(`#/join/${path}`), [path]);
  if (invitation) return <Preview invitation={invitation} games={games} />;
  return <Paste problems={path ? [NO_INVITATION] : []} />;
}

/** A link in a chat opens the browser, and on an iPhone never the installed app. */
function Paste(props: { problems: Translated[] }) {
  const { t } = useWords();
  const [typed, setTyped] = useState("");
  const [problems, setProblems] = useState(props.problems);
  function open() {
    const invitation = readInvitation(typed);
    if (invitation) location.hash = `#/${invitationPath(invitation)}`;
    else setProblems([NO_INVITATION]);
  }
  return (
    <Page>
      <Form kind="sheet stack paste-invitation" onSubmit={open}>
        <h1>{t("Open an invitation")}</h1>
        <label class="labelled">
          {t("Paste the link that your friend sent you")}
          <textarea
            name="link"
            rows={4}
            value={typed}
            onInput={(it) => setTyped(it.currentTarget.value)}
          />
        </label>
        <ProblemList problems={problems} />
        <button class="primary">{t("Open the invitation")}</button>
      </Form>
    </Page>
  );
}

/** It only reads what the host has published. */
function useOffer({ host, secret }: Invitation, addresses: string[]): Found {
  const [found, setFound] = useState<Found>({});
  const inbox = useMemo(() => {
    const note = (more: Found) => setFound((before) => ({ ...before, ...more }));
    const own = call("friends.find", { invitation: secret }).catch(() => null);
    void own.then((token) => token && location.replace(`#/table/${token}`));
    async function onMessage(_: string, published: string) {
      try {
        const offered = (await own) ? undefined : await call("friends.look", { published });
        if (offered !== undefined)
          note(offered ? { offer: { ...offered, published } } : { taken: true });
      } catch (error) {
        note({ problems: problemsOf(error) });
      }
      return true;
    }
    return new Inbox({ onMessage });
  }, []);
  useEffect(() => inbox.listen(addresses, [secret], host), [addresses.join()]);
  useEffect(() => () => inbox.close(), []);
  return found;
}

function Preview({ invitation, games }: { invitation: Invitation; games: GameInfo[] }) {
  const { say, t } = useWords();
  useRelayChanges();
  const addresses = relaysWith(invitation.relays);
  const relays = addresses.map(relayAt);
  const { offer, taken, problems = [] } = useOffer(invitation, addresses);
  const [name, setName] = useState(recall("name"));
  const [isLate, setLate] = useState(false);
  const joining = useAction();
  const isReady = "ready" in useEngineState();
  useEffect(() => {
    const timer = setTimeout(() => setLate(isReady), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isReady]);

  const game = games.find((other) => other.name === offer?.terms.game);
  if (taken) {
    return (
      <Page>
        <section class="sheet stack taken">
          <h1>{t("This invitation has been taken")}</h1>
          <p>
            {t(
              "If it was you who joined, open “Your games” in the browser or app where you did. If not, ask your friend for a new invitation.",
            )}
          </p>
        </section>
      </Page>
    );
  }
  if (!offer || !game) {
    const failed = problems.length > 0;
    return (
      <Page>
        <section class="sheet stack fetching">
          <h1>{failed ? t("This invitation cannot be opened") : t("Fetching the invitation…")}</h1>
          <ProblemList problems={problems} />
          <Trouble relays={relays} />
          {isLate && !failed && relays.some((it) => it.state === "open") && (
            <p role="status">
              {t(
                "No relay has it yet. Ask your friend to open Fudaba for a moment. This page keeps looking.",
              )}
            </p>
          )}
          <p class="muted">{say(ABOUT_RELAYS)}</p>
        </section>
      </Page>
    );
  }
  const { host, terms, published } = offer;
  async function join() {
    const keys = { host: invitation.host, invitation: invitation.secret };
    const { token } = await call("friends.join", {
      ...keys,
      published,
      relays: invitation.relays,
      name,
    });
    location.replace(`#/table/${token}`);
  }
  return (
    <Page game={game.name}>
      <AtTable token="" game={game} terms={terms}>
        <div class="seats">
          <Form kind="sheet stack invited" onSubmit={() => joining.run(join)}>
            <Fan game={game} />
            <h1>
              {host ? t("{host} invites you to play", { host }) : t("You are invited to play")}
            </h1>
            <p>{say(game.title)}</p>
            <NameField label={t("Your name")} memory="name" value={name} onChange={setName} />
            <ProblemList problems={joining.problems} />
            <button class="primary" aria-disabled={joining.busy}>
              {joining.busy ? t("Joining…") : t("Join and choose a deck")}
            </button>
            <p class="muted">{say(ABOUT_RELAYS)}</p>
          </Form>
          <TermsSheet terms={terms} browsable={false} />
          <section class="sheet stack">
            <p class="muted">
              {t(
                "The game is kept in this browser. To play in the installed app instead, paste the link there, under “Open an invitation”.",
              )}
            </p>
            <RelaysButton relays={relays} />
          </section>
        </div>
      </AtTable>
    </Page>
  );
}
