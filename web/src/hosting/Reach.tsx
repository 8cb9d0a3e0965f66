import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { ProblemList } from "../parts/ProblemList";
import type { Text } from "../protocol";
import { NetworkDoor, TunnelDoor } from "./Doors";
import { CopyField, QrCode } from "./Share";
import { useIsOwner, useWays, type Ways } from "./ways";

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
  return <Shown link={`${location.origin}${location.pathname}${props.path}`} who={BEHIND_PROXY} />;
}

function offered(ways: Ways, nearby: boolean): [string, Text][] {
  const far: [string, Text][] = [];
  if (ways.tunnel) far.push([ways.tunnel, ANYWHERE]);
  if (ways.public) far.push([ways.public, BEHIND_PROXY]);
  const near = ways.network.map((address): [string, Text] => [address, SAME_NETWORK]);
  return nearby ? [...near, ...far] : [...far, ...near];
}

function OwnersReach({ path, nearby = false }: Props) {
  const { t } = useWords();
  const hosting = useWays();
  const [picked, pick] = useState("");
  if (!hosting.ways) return null;
  const choices = offered(hosting.ways, nearby);
  const [address, who] = choices.find(([other]) => other === picked) ??
    choices[0] ?? [hosting.ways.local, ONLY_HERE];
  return (
    <Shown link={`${address}${path}`} who={who}>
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
        <NetworkDoor hosting={hosting} />
        {!nearby && <TunnelDoor hosting={hosting} />}
      </div>
      <ProblemList problems={hosting.problems} />
    </Shown>
  );
}

function Shown({ link, who, children }: { link: string; who: Text; children?: ComponentChildren }) {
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
