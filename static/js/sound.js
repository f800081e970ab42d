// Soft sounds for a card and for your turn, made on the spot so that there is nothing to download.

let audio;
const isOn = () => document.documentElement.dataset.sound === "on";

// Browsers allow sound only after the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => isOn() && (audio ??= new AudioContext()).resume(), true);
}

function tone(pitch, delay, length, volume) {
  const start = audio.currentTime + delay;
  const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + length);
  note.connect(fade).connect(audio.destination);
  note.start(start);
  note.stop(start + length);
}

const SOUNDS = {
  card: () => tone(190, 0, 0.07, 0.25),
  turn: () => (tone(523, 0, 0.25, 0.1), tone(784, 0.12, 0.4, 0.08)),
};

addEventListener("htmx:load", ({ target }) => {
  if (audio && isOn() && target.id === "table") SOUNDS[target.dataset.sound]?.();
});
