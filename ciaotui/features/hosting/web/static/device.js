// The phone's beep, buzz and screen. A browser allows each only after a tap, and not for ever.

let speaker = null;
let screenLock = null;

function keepAwake() {
  if (document.hidden || (screenLock && !screenLock.released)) return;
  navigator.wakeLock?.request("screen").then((lock) => (screenLock = lock), () => {});
}

function resumeSound() {
  if (speaker && speaker.state !== "running") speaker.resume().catch(() => {});
}

function onTap() {
  if (!speaker && window.AudioContext) speaker = new AudioContext();
  resumeSound();
  keepAwake();
}

function signalTurn() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(120);
  resumeSound();
  // A suspended speaker would save its beeps up.
  if (speaker?.state !== "running" || !$("sound").checked) return;
  const tone = new OscillatorNode(speaker, { frequency: 660 });
  tone.connect(new GainNode(speaker, { gain: 0.08 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.12);
}

function setUpDevice() {
  $("sound").checked = !recall("localStorage", "muted");
  $("sound").onchange = () => keep("localStorage", "muted", !$("sound").checked);
  addEventListener("click", onTap, true);
  document.addEventListener("visibilitychange", () => {
    resumeSound();
    keepAwake();
  });
}
