// The second half of a double tap must not press whatever the first has brought under the finger:
// a key of the next step, or another side's box.

const NEAR = 30;
const DOUBLE_TAP_MS = 600;
let last = null;
let hasMoved = false;

// Only a click with a click count (`detail`) is a tap. Keys and scripts make clicks without one.
function isSecondHalf({ detail, timeStamp, x, y }) {
  const isNear = last && Math.hypot(x - last.x, y - last.y) < NEAR;
  return detail > 0 && hasMoved && isNear && timeStamp - last.timeStamp < DOUBLE_TAP_MS;
}

function guard(event) {
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && event.detail) {
    [last, hasMoved] = [event, false];
  }
}

for (const type of ["mousedown", "click"]) addEventListener(type, guard, true);
for (const type of ["pad:moved", "pad:write"]) addEventListener(type, () => (hasMoved = true), true);
