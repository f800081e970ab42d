// A finger that taps the same spot again must not press whatever has just appeared under it.
// That happens after a double tap, and to someone who is tapping through the pauses.

const NEAR = 30;
const DOUBLE_TAP_MS = 700;
const TAPPING_THROUGH_MS = 1300;
let last = null;

addEventListener("click", (event) => {
  if (!event.isTrusted || !event.detail) return; // not a finger or a mouse
  const { target, clientX: x, clientY: y } = event;
  const control = target.closest("button, select, a, label");
  const isRepeat = last && Date.now() - last.at < last.wait && Math.hypot(x - last.x, y - last.y) < NEAR;
  if (isRepeat && control && control !== last.control) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!last.control) last.at = Date.now();
  } else if (control) {
    const movesThings = control.matches(".tips *, #onward *, [form=shortcut]");
    last = movesThings ? { x, y, control, at: Date.now(), wait: DOUBLE_TAP_MS } : null;
  } else if (isRepeat || (target.closest(".felt") && !document.querySelector(".my-turn"))) {
    last = { x, y, at: Date.now(), wait: TAPPING_THROUGH_MS };
  }
}, true);
