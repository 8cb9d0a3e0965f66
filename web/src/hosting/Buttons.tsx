import { useState } from "preact/hooks";
import { useWords } from "../language";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Hosting } from "./addresses";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";

// Closing the way by which this page came in would lock its user out.
const cameBy = (address: string) => location.href.startsWith(address);

/** Opens Fudaba to the home network, or closes it again. */
export function NetworkButton({ hosting: { addresses, set } }: { hosting: Hosting }) {
  const { t } = useWords();
  if (!addresses || (addresses.network.length > 0 && !addresses.network_closes)) return null;
  if (addresses.network.some(cameBy)) return null;
  const open = addresses.network_closes;
  return (
    <button type="button" class="network-button" onClick={() => set("network", !open)}>
      {open ? t("Stop sharing on this Wi-Fi") : t("Open to this Wi-Fi")}
    </button>
  );
}

/** "Friend elsewhere": says what a tunnel exposes before it starts one. */
export function TunnelButton({ hosting }: { hosting: Hosting }) {
  const { t } = useWords();
  const { addresses, set, busy, problems } = hosting;
  const [asking, setAsking] = useState(false);
  if (!addresses || addresses.public || (addresses.tunnel && cameBy(addresses.tunnel))) return null;
  if (addresses.tunnel) {
    const close = () => (setAsking(false), set("tunnel", false));
    return (
      <button type="button" class="tunnel-button" onClick={close}>
        {t("Close the tunnel")}
      </button>
    );
  }
  const title = t("Friend elsewhere");
  return (
    <>
      <button type="button" class="tunnel-button" onClick={() => setAsking(true)}>
        {title}
      </button>
      {asking && (
        <Dialog title={title} kind="tunnel" onClose={() => setAsking(false)}>
          <Exposure />
          {addresses.cloudflared ? (
            <button
              type="button"
              class="primary"
              aria-disabled={busy}
              onClick={() => set("tunnel", true)}
            >
              {busy ? t("Opening…") : t("Open the tunnel")}
            </button>
          ) : (
            <Steps />
          )}
          <ProblemList problems={problems} />
        </Dialog>
      )}
    </>
  );
}

function Exposure() {
  const { t } = useWords();
  return (
    <ul class="basics">
      <li>
        {t(
          "A tunnel gives this Fudaba an address on the internet, through Cloudflare's free service and under its terms. Cloudflare can see the traffic.",
        )}
      </li>
      <li>
        {t(
          "Anyone with that address can read the rules and take the lessons, and open a table if they have its link. Your cards, decks and other games stay locked, and nothing else on this computer is opened.",
        )}
      </li>
      <li>
        {t(
          "It lasts until you close it or stop Fudaba. The next one has a new address, where your friend can paste their old link to go on.",
        )}
      </li>
    </ul>
  );
}

function Steps() {
  const { t } = useWords();
  return (
    <>
      <h3>{t("First install cloudflared")}</h3>
      <ol class="basics steps">
        <li>
          <p>{t("On the computer that runs Fudaba, open this page.")}</p>
          <a class="button" href={DOWNLOADS} target="_blank" rel="noreferrer">
            {t("Cloudflare's downloads")}
          </a>
        </li>
        <li>
          {t(
            "Install it. For most Windows computers the file is cloudflared-windows-amd64.msi. On a Mac, run: brew install cloudflared",
          )}
        </li>
        <li>
          {t(
            "Close Fudaba's window, start it again, and press this button once more. Your invitation is kept.",
          )}
        </li>
      </ol>
    </>
  );
}
