import { keep, recall } from "../parts/storage";
import { synthesise, type Sound } from "./synth";

export type { Sound };

declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: string };
  }
}

const TOO_LATE_MS = 300;

let audio: AudioContext | undefined;

export const isMuted = () => recall("sound") === "off";
export const setMuted = (muted: boolean) => keep("sound", muted ? "off" : "");

/** Silent when muted, in a hidden tab, and until the player has first touched the page. */
export function playSound(sound: Sound) {
  if (isMuted() || document.hidden || !navigator.userActivation.hasBeenActive) return;
  if (!audio) {
    // An ambient sound obeys an iPhone's silent switch, and mixes with other apps' music.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    audio = new AudioContext();
    addEventListener("click", () => isMuted() || void resume(), true);
  }
  const asked = performance.now();
  void resume().then((running) => {
    if (running && performance.now() - asked < TOO_LATE_MS) synthesise(audio!, sound);
  });
}

/** Safari waits for a tap, at first and after a phone call. It refuses if it has no speaker. */
const resume = () =>
  audio!.resume().then(
    () => true,
    () => false,
  );
