import { useWords } from "../../language";
import { siteLink } from "../../transport/relay/invitation";
import { ShareButton } from "./ShareButton";
import { useCourier } from "./useRelays";

/** Whether what was last done here has arrived. With `waiting`, the friend can be told to go on. */
export function Delivery({ token, waiting }: { token: string; waiting: boolean }) {
  const { t } = useWords();
  const courier = useCourier(token);
  const message = courier?.mail?.message;
  if (!message) return null;
  const stage = message.arrived ? "arrived" : courier.outbox.stored ? "stored" : "sending";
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
