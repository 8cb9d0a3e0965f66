import { useEffect, useState } from "preact/hooks";
import { TableBuilder } from "../decks/builder/Builder";
import { Reach } from "../hosting/Reach";
import { useWords } from "../language";
import { ON_SITE } from "../onSite";
import { Delivery, InvitationSheet, RelayTrouble } from "../site/friends/lazy";
import { Page } from "../pages/Page";
import { Dialog } from "../parts/Dialog";
import type { GameInfo, Lobby } from "../messages";
import type { Connection } from "../table/connection";
import { Lost } from "../table/live/Notices";
import { useCue } from "../table/live/title";
import { type Choosing, useChoosing } from "./choosing";
import { DeckSheet } from "./DeckSheet";
import { PrivateLink, WatchLink } from "./Links";
import { Players } from "./Players";
import { type Confirming, Ready, useConfirming } from "./Ready";
import { AtTable, TermsSheet } from "./TermsSheet";

interface Props {
  token: string;
  game: GameInfo;
  lobby: Lobby;
  connection: Connection;
  way?: string;
}

/** A friend's table before the deal. */
export function LobbyPage(props: Props) {
  const { t } = useWords();
  const { token, game, lobby, connection, way } = props;
  const { seat, players, deck } = lobby;
  const choosing = useChoosing(token, lobby);
  const confirming = useConfirming(lobby, connection, choosing);
  const { ready } = confirming;
  const building = seat !== null && way;
  useCue(seat !== null && !ready && players[1 - seat]!.seated && t("Your friend is here"));
  useEffect(() => {
    // Or the cards could be dealt while the deck is being changed.
    if (building && ready) confirming.set(false);
  }, [building, ready]);
  return (
    <Page game={game.name}>
      <AtTable token={token} game={game} terms={lobby.terms}>
        {building ? (
          <TableBuilder
            key={way}
            way={way}
            sections={way === "change" ? deck?.sections : undefined}
            onUse={async (draft) => {
              await choosing.choose(draft);
              location.replace(`#/table/${token}`);
            }}
          />
        ) : (
          <Waiting {...props} choosing={choosing} confirming={confirming} />
        )}
      </AtTable>
    </Page>
  );
}

function Waiting(props: Props & { choosing: Choosing; confirming: Confirming }) {
  const { token, game, lobby, connection, choosing, confirming } = props;
  const { say, t } = useWords();
  const { seat, invite } = lobby;
  const [sharing, setSharing] = useState<"private" | "watch">();
  const titles = {
    private: t("Your private link"),
    watch: t("Invite spectators"),
  };
  return (
    <div class="stack lobby">
      <h1>{say(game.title)}</h1>
      {ON_SITE && lobby.relayed && <RelayTrouble token={token} />}
      {invite && (!ON_SITE || lobby.relayed) && (
        <section class="sheet stack invitation">
          <h2>{t("Send this link to your friend")}</h2>
          {ON_SITE ? (
            <InvitationSheet token={token} title={say(game.title)} />
          ) : (
            <Reach path={`#/invite/${invite}`} />
          )}
        </section>
      )}
      {seat === null && (
        <p role="status">
          {t("You are a spectator. The game starts when both players are ready.")}
        </p>
      )}
      <div class="seats">
        {seat !== null && (
          <DeckSheet
            lobby={lobby}
            choosing={choosing}
            locked={confirming.ready || confirming.pending}
          />
        )}
        {ON_SITE && !invite && lobby.relayed && (
          <section class="sheet stack">
            <p>
              {lobby.players.every((it) => it.ready)
                ? t("Both devices shuffle together. The game starts once each has heard the other.")
                : t("You can close this page at any time. The game is in “Your games”.")}
            </p>
            <div class="row">
              <Delivery token={token} waiting={confirming.ready} />
            </div>
            <p class="muted">
              {t(
                "The host's device holds the hidden cards. At the end, the guest's device checks the whole game.",
              )}
            </p>
          </section>
        )}
        {seat !== null && !ON_SITE && (
          <section class="sheet stack">
            <h2>{t("To come back later")}</h2>
            <p class="muted">
              {seat === 0
                ? t(
                    "This game is in “Your games”. Your private link opens your seat in another browser.",
                  )
                : t(
                    "Keep your private link now. If you lose it after the deal, you can come back only with a word that you chose on joining.",
                  )}
            </p>
            <div class="row">
              {(["private", "watch"] as const).map((name) => (
                <button name={name} onClick={() => setSharing(name)}>
                  {titles[name]}
                </button>
              ))}
            </div>
          </section>
        )}
        <Players lobby={lobby} send={connection.send} />
        <TermsSheet terms={lobby.terms} browsable={seat !== null} />
      </div>
      <div class="start stack">
        <Lost connection={connection} />
        {seat !== null && (
          <Ready seat={seat} lobby={lobby} choosing={choosing} confirming={confirming} />
        )}
      </div>
      {sharing && (
        <Dialog title={titles[sharing]} onClose={() => setSharing(undefined)}>
          {sharing === "watch" ? <WatchLink token={lobby.watch} /> : <PrivateLink token={token} />}
        </Dialog>
      )}
    </div>
  );
}
