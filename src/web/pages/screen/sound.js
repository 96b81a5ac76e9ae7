// Beeps for the count-in and the last seconds, and a bell. They are made here, so no file is loaded.

/** @import { State } from "../types.js" */
import { app, timeLeft } from "../app.js";
import { button, LAST_SECONDS_MS } from "../parts.js";
import { say } from "../text.js";

/**
 * A browser allows sound only after a click.
 * @type {AudioContext | null}
 */
let audio = null;
let isMuted = false;
let last = "";

function wake() {
  if (!audio && "AudioContext" in window)
    audio = Object.assign(new AudioContext(), { onstatechange: app.draw });
  if (audio) audio.resume();
}

function isOn() {
  return audio !== null && audio.state === "running" && !isMuted;
}

/**
 * @param {number[]} pitches In hertz.
 * @param {number} seconds
 */
function play(pitches, seconds) {
  if (!audio || !isOn()) return;
  for (const frequency of pitches) {
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3 / pitches.length, audio.currentTime);
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + seconds);
  }
}

/** @param {State} state */
export function followGlass({ phase, is_host }) {
  // The host's first click on any control will do.
  if (is_host) document.onclick = wake;
  const seconds = Math.ceil(timeLeft() / 1000);
  const before = last;
  last = `${phase} ${seconds}`;
  if (last === before) return;
  const wasWriting = before.startsWith("writing") && before !== "writing 0";
  if (phase === "countdown" && seconds > 0) play([440], 0.2);
  else if (phase === "writing" && before.startsWith("countdown")) play([880], 0.5);
  else if (wasWriting && phase !== "countdown" && seconds === 0) play([784, 1568, 2140], 2.5);
  else if (phase === "writing" && timeLeft() <= LAST_SECONDS_MS) play([1200], 0.06);
}

export function soundButton() {
  function toggle() {
    isMuted = isOn();
    wake();
    app.draw();
  }
  return button(isOn() ? say("sound-on") : say("sound-off"), toggle, { key: "sound" });
}
