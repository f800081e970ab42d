// Typing a number ticks "Other" beside it, and choosing one of the usual numbers empties the box.

addEventListener("input", ({ target }) => {
  const own = target.closest("fieldset")?.querySelector(".own-number");
  if (!own) return;
  const [other, box] = own.querySelectorAll("input");
  if (target === box) other.checked = true;
  else if (target !== other) box.value = "";
});

// Arrow keys click the radios that they pass, with no detail, and must be able to go on.
addEventListener("click", (event) => {
  const label = event.detail && event.target.closest(".own-number label");
  if (!label) return;
  if (event.target === label) {
    event.preventDefault(); // or WebKit would give the focus to the radio afterwards
    label.control.click();
  }
  label.closest(".own-number").querySelector("[inputmode]").focus();
});
