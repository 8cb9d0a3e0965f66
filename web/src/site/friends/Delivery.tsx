import { useWords } from "../../language";
import { siteLink } from "../../transport/relay/invitation";
import { ShareButton } from "./ShareButton";
import { useCourier } from "./useRelays";

interface Props {
  token: string;
  /** The friend can be told to go on. */
  waiting: boolean;
  /** The page has an action that this device has yet to store. */
  unsaved?: boolean;
}

/** Whether what was last done here has arrived. */
export function Delivery({ token, waiting, unsaved }: Props) {
  const { t } = useWords();
  const courier = useCourier(token);
  const message = courier?.mail?.message;
  if (!message) return null;
  const sent = message.arrived ? "arrived" : courier.outbox.stored ? "stored" : "sending";
  const stage = unsaved ? "sending" : sent;
  const words = {
    sending: t("Not sent yet"),
    stored: t("✓ Sent, not yet arrived"),
    arrived: t("✓✓ Arrived"),
  };
  return (
    <>
      <span class="delivery" role="status" data-stage={stage}>
        {words[stage]}
      </span>
      {waiting && (
        <ShareButton
          name="your-turn"
          label={t("Send “your turn”")}
          text={t("Your turn in Fudaba!")}
          url={siteLink("games")}
        />
      )}
    </>
  );
}
