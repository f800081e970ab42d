// The score pad's big number keys, which stand in for the phone's own keyboard.

const form = document.getElementById("hand-form");
const boxes = [...form.querySelectorAll("[inputmode]")];
const MOST_DIGITS = 5;
let isUntouched = true; // the first key replaces what a box held, as typing over a selection does

for (const box of boxes) box.inputMode = "none";

form.addEventListener("focusin", ({ target }) => {
  if (!boxes.includes(target)) return;
  for (const box of boxes) box.classList.toggle("is-current", box === target);
  isUntouched = true;
  target.select();
});

// A key takes no focus from the box, so a real keyboard can be used in between.
form.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-key]")) event.preventDefault();
});

form.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-key]")?.dataset.key;
  const box = form.querySelector(".is-current");
  if (!key || key === "next" || !box) return;
  if (key === "erase") box.value = box.value.slice(0, -1);
  else box.value = ((isUntouched ? "" : box.value) + key).replace(/^0(?=\d)/, "").slice(0, MOST_DIGITS);
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

form.addEventListener("input", ({ target }) => {
  if (boxes.includes(target)) isUntouched = false;
});
