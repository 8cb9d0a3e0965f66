// Every sound is a few notes and rustles, made here. The notes are of one pentatonic scale, so
// that sounds which overlap still agree.

interface Part {
  /** Seconds after the sound's start. */
  at?: number;
  seconds: number;
  level: number;
  /** A note's pitch, or the middle of a rustle's band. It may glide to a second one. */
  hz: number;
  toHz?: number;
  rustle?: true;
}

const [G3, A3, C4, E4, G4, A4] = [196, 220, 261.6, 329.6, 392, 440] as const;
const [C5, D5, E5, G5, A5, C6, E6] = [523.3, 587.3, 659.3, 784, 880, 1046.5, 1318.5] as const;
const ATTACK = 0.005; // seconds; any faster and a note begins with a click
const SILENT = 0.0001;

/** Like a wooden bar. Its overtones carry a low note through a phone's speaker. */
const note = (hz: number, at: number, seconds: number, level: number): Part[] => [
  { hz, at, seconds, level },
  { hz: hz * 2, at, seconds: seconds * 0.6, level: level * 0.25 },
  { hz: hz * 4, at, seconds: seconds * 0.25, level: level * 0.12 },
];

const SOUNDS = {
  deal: [{ rustle: true, hz: 2200, toHz: 3800, seconds: 0.11, level: 0.28 }],
  play: [
    { rustle: true, hz: 1500, toHz: 900, seconds: 0.09, level: 0.3 },
    { hz: E4, toHz: G3, seconds: 0.1, level: 0.1 },
  ],
  damage: [
    { rustle: true, hz: 900, toHz: 400, seconds: 0.16, level: 0.4 },
    { hz: A3, toHz: A3 / 2, seconds: 0.2, level: 0.14 },
  ],
  counter: [...note(D5, 0, 0.2, 0.08), ...note(A5, 0.06, 0.4, 0.09)],
  combo: [G5, A5, C6, E6].flatMap((hz, place) => note(hz, place * 0.055, 0.35, 0.05)),
  count: note(C6, 0, 0.06, 0.05),
  turn: note(G5, 0, 0.35, 0.04),
  win: [
    ...[G4, C5, E5].flatMap((hz, place) => note(hz, place * 0.11, 0.35, 0.09)),
    ...[E5, G5, C6].flatMap((hz) => note(hz, 0.36, 0.9, 0.05)),
  ],
  loss: [...note(A4, 0, 0.4, 0.08), ...note(E4, 0.2, 0.4, 0.08), ...note(C4, 0.42, 0.8, 0.09)],
  right: [...note(E5, 0, 0.25, 0.09), ...note(C6, 0.11, 0.55, 0.09)],
  wrong: [...note(A4, 0, 0.2, 0.09), ...note(G4, 0.14, 0.4, 0.1)],
} satisfies Record<string, Part[]>;

export type Sound = keyof typeof SOUNDS;

/** Plays it now. Its nodes are collected once they have stopped. */
export function synthesise(audio: BaseAudioContext, sound: Sound) {
  const parts: Part[] = SOUNDS[sound];
  const now = audio.currentTime + 0.02; // a start in the past would lose its attack
  for (const { at = 0, seconds, level, hz, toHz = hz, rustle } of parts) {
    const [start, end] = [now + at, now + at + seconds];
    const band = rustle && new BiquadFilterNode(audio, { type: "bandpass", Q: 1.2 });
    const source = band ? noise(audio, seconds) : new OscillatorNode(audio);
    const { frequency } = band ?? (source as OscillatorNode);
    frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + ATTACK * (rustle ? 3 : 1))
      .exponentialRampToValueAtTime(SILENT, end);
    (band ? source.connect(band) : source).connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

function noise(audio: BaseAudioContext, seconds: number) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
