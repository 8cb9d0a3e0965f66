import { useState } from "preact/hooks";
import { tr, useWords } from "../../language";
import type { Translated } from "../../messages";
import { Dialog } from "../../parts/Dialog";
import { Form } from "../../parts/Form";
import { ProblemList } from "../../parts/ProblemList";
import {
  addedRelays,
  relayAddress,
  setAddedRelays,
  siteListState,
} from "../../transport/relay/addresses";
import type { Relay } from "../../transport/relay/relay";
import { useCourier } from "./useRelays";

const MOST_ADDED = 4;
const NO_ADDRESS = tr("That is not a relay's address. One looks like wss://relay.example.com");
const TOO_MANY = tr("You can add {most} relays. Remove one first", { most: MOST_ADDED });
const FAULTY_LIST = tr(
  "This site's relays.json is not a JSON list of wss:// addresses. Tell whoever publishes the site",
);
const OTHER_VERSION = tr(
  "Your friend has another version of Fudaba, whose messages this one cannot read. Both of you should update, on the home page.",
);

export const ABOUT_RELAYS = tr(
  "This game travels through public relays, which others run. They see your IP address and the size and time of each message, but cannot read any.",
);

function stateOf({ state, trouble, paused }: Relay): Translated {
  if (state !== "open") return state === "down" ? tr("not answering") : tr("connecting…");
  if (trouble === "refusing") return tr("refuses our messages");
  return paused ? tr("asks us to slow down") : tr("✓ connected");
}

/** Why no message can be sent, if none can. */
function troubleWith(relays: Relay[]): Translated | undefined {
  if (relays.length === 0 && siteListState() === "faulty") return FAULTY_LIST;
  if (relays.length === 0 && siteListState() === "read") {
    return tr("This site names no relay. Add one, and have your friend add the same.");
  }
  if (relays.every((it) => it.state === "down")) {
    return tr("No relay is answering. Nothing is lost, and this page keeps trying.");
  }
  if (relays.every((it) => it.state === "down" || it.trouble === "refusing")) {
    return tr("No relay takes our messages. Check this device's clock. This page keeps trying.");
  }
}

export function RelaysDialog({ relays, onClose }: { relays: Relay[]; onClose: () => void }) {
  const { say, t } = useWords();
  const [typed, setTyped] = useState("");
  const [problems, setProblems] = useState<Translated[]>([]);
  const added = addedRelays();
  function add() {
    const address = relayAddress(typed);
    const problem = !address ? NO_ADDRESS : added.length >= MOST_ADDED ? TOO_MANY : undefined;
    setProblems(problem ? [problem] : []);
    if (problem) return;
    setAddedRelays([...added, address!]);
    setTyped("");
  }
  const remove = (address: string) => setAddedRelays(added.filter((it) => it !== address));
  return (
    <Dialog title={t("Relays")} kind="relays" onClose={onClose}>
      <p class="muted">
        {say(ABOUT_RELAYS)} {t("One that both of you can reach is enough.")}
      </p>
      <ProblemList problems={siteListState() === "faulty" ? [FAULTY_LIST] : []} />
      <ul>
        {relays.map((relay) => (
          <li key={relay.address} data-state={relay.trouble ?? relay.state}>
            <span>
              {relay.address} <small>{say(stateOf(relay))}</small>
            </span>
            {added.includes(relay.address) && (
              <button onClick={() => remove(relay.address)}>{t("Remove")}</button>
            )}
          </li>
        ))}
      </ul>
      <Form onSubmit={add}>
        <label class="labelled">
          {t("Add a relay. In a game that has begun, your friend must add it too.")}
          <input
            type="text"
            name="relay"
            inputMode="url"
            autocapitalize="off"
            spellcheck={false}
            placeholder="wss://"
            value={typed}
            onInput={(it) => setTyped(it.currentTarget.value)}
          />
        </label>
        <ProblemList problems={problems} />
        <button name="add-relay">{t("Add")}</button>
      </Form>
    </Dialog>
  );
}

export function RelaysButton({ relays }: { relays: Relay[] }) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" name="relays" onClick={() => setOpen(true)}>
        {t("Relays")}
      </button>
      {open && <RelaysDialog relays={relays} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The dialog outlasts the notice, which goes as soon as an added relay answers. */
export function Trouble({ relays, problem }: { relays: Relay[]; problem?: Translated }) {
  const { say, t } = useWords();
  const [open, setOpen] = useState(false);
  const trouble = problem ?? troubleWith(relays);
  return (
    <>
      {trouble && (
        <section class="notice stuck relay-trouble" role="alert">
          <p>{say(trouble)}</p>
          <button onClick={() => setOpen(true)}>{t("Relays")}</button>
        </section>
      )}
      {open && <RelaysDialog relays={relays} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RelayTrouble({ token }: { token: string }) {
  const courier = useCourier(token);
  if (!courier?.mail) return null;
  const problem = courier.otherVersion ? OTHER_VERSION : courier.problems[0];
  return <Trouble relays={courier.relays} problem={problem} />;
}

export function TableRelays({ token, onClose }: { token: string; onClose: () => void }) {
  return <RelaysDialog relays={useCourier(token)?.relays ?? []} onClose={onClose} />;
}
