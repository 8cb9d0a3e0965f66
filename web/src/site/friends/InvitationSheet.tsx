import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { CopyField, QrDrawing } from "../../hosting/Share";
import { useWords } from "../../language";
import { call } from "../../transport/calls";
import { relaysWith } from "../../transport/relay/addresses";
import { publicKeyOf } from "../../transport/relay/events";
import { invitationPath, siteLink } from "../../transport/relay/invitation";
import type { RequestOf } from "../../transport/transport";
import { listAsked } from "./couriers";
import { ABOUT_RELAYS, RelaysButton } from "./Relays";
import { ShareButton } from "./ShareButton";
import { useCourier } from "./useRelays";

export async function invite(terms: RequestOf<"invites.create">) {
  await listAsked;
  return call("friends.invite", { ...terms, relays: relaysWith() });
}

function Qr({ link }: { link: string }) {
  const rows = useMemo(
    () => encode(link, { border: 0 }).data.map((row) => row.map(Number).join("")),
    [link],
  );
  return <QrDrawing rows={rows} />;
}

/** The host's, while the seat is free. */
export function InvitationSheet({ token, title }: { token: string; title: string }) {
  const { say, t } = useWords();
  const courier = useCourier(token);
  const mail = courier?.mail;
  const host = useMemo(() => mail && publicKeyOf(mail.key), [mail?.key]);
  if (!courier || !mail || !host || mail.seated) return null;
  const relays = courier.relays.map((it) => it.address);
  const link = siteLink(invitationPath({ host, secret: mail.invitation, relays }));
  const { stored } = courier.published;
  return (
    <div class="reach relayed">
      <div class="stack">
        <ShareButton
          name="share"
          kind="primary"
          label={t("Send the invitation")}
          text={t("Let's play {title} on Fudaba!", { title })}
          url={link}
        />
        <CopyField link={link} />
        <p role="status" class={stored ? "" : "warning"} data-published={stored}>
          {stored
            ? t("✓ The invitation is ready. You can leave this page and come back.")
            : t("Keep this page open until a relay has the invitation…")}
        </p>
        <p class="muted">
          {t("The first person to join takes the seat.")} {say(ABOUT_RELAYS)}
        </p>
        <RelaysButton relays={courier.relays} />
      </div>
      <Qr link={link} />
    </div>
  );
}
