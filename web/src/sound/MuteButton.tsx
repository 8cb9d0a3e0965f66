import { useState } from "preact/hooks";
import { useWords } from "../language";
import { isMuted, playSound, setMuted } from "./sounds";

export function MuteButton() {
  const { t } = useWords();
  const [muted, show] = useState(isMuted);
  function toggle() {
    setMuted(!muted);
    show(!muted);
    playSound("turn");
  }
  const label = muted ? t("Turn sounds on") : t("Turn sounds off");
  return (
    <button class="quiet" name="mute" aria-label={label} title={label} onClick={toggle}>
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <path d="M1 7h4l5-4v14l-5-4H1z" fill="currentColor" />
        <path
          d={muted ? "M13 7l6 6M19 7l-6 6" : "M13 7q2.4 3 0 6M15.5 4q5 6 0 12"}
          fill="none"
          stroke="currentColor"
          stroke-width="1.8"
          stroke-linecap="round"
        />
      </svg>
    </button>
  );
}
