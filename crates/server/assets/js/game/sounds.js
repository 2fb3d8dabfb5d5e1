// Quiet sounds, made on the spot so that there is nothing to download.
import { settings } from "../ui/settings.js";

/** Each note is [start in seconds, pitch in hertz, length in seconds, loudness]. */
const SOUNDS = /** @satisfies {Record<string, [number, number, number, number][]>} */ ({
  move: [
    [0, 210, 0.07, 0.22],
    [0, 880, 0.025, 0.06],
  ],
  pass: [
    [0.2, 523, 0.18, 0.07],
    [0.36, 392, 0.3, 0.07],
  ],
  notice: [
    [0, 659, 0.18, 0.06],
    [0.12, 880, 0.35, 0.06],
  ],
  hurry: [
    [0, 988, 0.08, 0.06],
    [0.16, 988, 0.08, 0.06],
  ],
  end: [
    [0.25, 392, 0.5, 0.06],
    [0.39, 523, 0.5, 0.06],
    [0.53, 659, 0.8, 0.06],
  ],
});

/** @type {AudioContext | undefined} */
let audio;

/** @type {keyof typeof SOUNDS | undefined} The latest sound, if it waits for the context to run. */
let held;

/** Browsers suspend a context, and iOS interrupts it for a call or a locked screen. Some wake it only in a gesture. */
function wake() {
  if (!settings.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  if (audio.state === "running") playHeld();
  else audio.resume().then(playHeld, () => {});
}

for (const gesture of ["click", "keydown"])
  addEventListener(
    gesture,
    () => {
      held = undefined;
      if (audio) wake();
    },
    true,
  );

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  held = name;
  wake();
}

function playHeld() {
  const name = held;
  held = undefined;
  if (!audio || !name) return;
  for (const [delay, frequency, length, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
