// Typing a number ticks "Other" beside it, and choosing one of the usual numbers empties the box.

addEventListener("input", ({ target }) => {
  const own = target.closest("fieldset")?.querySelector(".own-number");
  if (!own) return;
  const [other, box] = own.querySelectorAll("input");
  if (target === box) other.checked = true;
  else if (target !== other) box.value = "";
});
