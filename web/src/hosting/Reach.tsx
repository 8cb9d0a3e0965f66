import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, useWords } from "../language";
import type { OpenAddresses, Translated } from "../messages";
import { useIsOwner } from "../pages/isOwner";
import { ProblemList } from "../parts/ProblemList";
import { useHosting } from "./addresses";
import { NetworkButton, TunnelButton } from "./Buttons";
import { CopyField, QrCode } from "./Share";

const ANYWHERE = tr("Anyone with this link can open it, from anywhere.");
const BEHIND_PROXY = tr("Anyone who has this link and can reach its address can open it.");
const SAME_NETWORK = tr(
  "Only devices on the same Wi-Fi or home network can open this link. The connection is not encrypted. If Windows asks about its firewall, allow private networks.",
);
const ONLY_HERE = tr(
  "For now, this link opens only on this computer. Let other devices in with a button below.",
);
const STAY_ON = tr("The host's computer must stay on, with Fudaba running.");

interface Props {
  /** The link's end, from its `#`. */
  path: string;
  /** For a link that should not cross the internet when the home network will do. */
  nearby?: boolean;
}

/** A link at the address that other devices can use, its QR code, and who can reach it. */
export function Reach(props: Props) {
  const isOwner = useIsOwner();
  if (isOwner === undefined) return null;
  if (isOwner) return <OwnersReach {...props} />;
  return (
    <SharedLink link={`${location.origin}${location.pathname}${props.path}`} who={BEHIND_PROXY} />
  );
}

function offered(addresses: OpenAddresses, nearby: boolean): [string, Translated][] {
  const far: [string, Translated][] = [];
  if (addresses.tunnel) far.push([addresses.tunnel, ANYWHERE]);
  if (addresses.public) far.push([addresses.public, BEHIND_PROXY]);
  const near = addresses.network.map((address): [string, Translated] => [address, SAME_NETWORK]);
  return nearby ? [...near, ...far] : [...far, ...near];
}

function OwnersReach({ path, nearby = false }: Props) {
  const { t } = useWords();
  const hosting = useHosting();
  const [picked, pick] = useState("");
  if (!hosting.addresses) return null;
  const choices = offered(hosting.addresses, nearby);
  const [address, who] = choices.find(([other]) => other === picked) ??
    choices[0] ?? [hosting.addresses.local, ONLY_HERE];
  return (
    <SharedLink link={`${address}${path}`} who={who}>
      {choices.length > 1 && (
        <label class="labelled">
          {t("If it does not open, try another address")}
          <select value={address} onChange={(it) => pick(it.currentTarget.value)}>
            {choices.map(([other]) => (
              <option>{other}</option>
            ))}
          </select>
        </label>
      )}
      <div class="row">
        <NetworkButton hosting={hosting} />
        {!nearby && <TunnelButton hosting={hosting} />}
      </div>
      <ProblemList problems={hosting.problems} />
    </SharedLink>
  );
}

function SharedLink({
  link,
  who,
  children,
}: {
  link: string;
  who: Translated;
  children?: ComponentChildren;
}) {
  const { say } = useWords();
  return (
    <div class="reach">
      {who !== ONLY_HERE && <QrCode link={link} />}
      <div class="stack">
        <CopyField link={link} />
        <p class={who === ONLY_HERE ? "who only-here" : "who"}>{say(who)}</p>
        <p class="muted">{say(STAY_ON)}</p>
        {children}
      </div>
    </div>
  );
}
