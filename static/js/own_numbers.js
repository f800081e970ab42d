// Typing a number ticks "Other" beside it, and choosing one of the usual numbers empties the box.

addEventListener("input", ({ target }) => {
  const own = target.closest("fieldset")?.querySelector(".own-number");
  if (!own) return;
  const [other, box] = own.querySelectorAll("input");
  if (target === box) other.checked = true;
  else if (target !== other) box.value = "";
});

// A tap on "Other" moves the focus to its box. An arrow key that passes over it leaves the focus
// among the radio buttons: its click has a click count (`detail`) of 0.
addEventListener("click", (event) => {
  const label = event.target.closest(".own-number label");
  if (!label || !event.detail) return;
  if (event.target === label) {
    event.preventDefault(); // or WebKit would give the focus to the radio afterwards
    label.control.click();
  }
  label.closest(".own-number").querySelector("[inputmode]").focus();
});
