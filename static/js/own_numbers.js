// Typing a number ticks "Other" beside it, and choosing one of the usual numbers empties the box.

addEventListener("input", ({ target }) => {
  const own = target.closest("fieldset")?.querySelector(".own-number");
  if (!own) return;
  const [other, box] = own.querySelectorAll("input");
  if (target === box) other.checked = true;
  else if (target !== other) box.value = "";
});

// Arrow keys click the radios that they pass, with no detail, and must be able to go on.
addEventListener("click", ({ target, detail }) => {
  if (detail && target.matches(".own-number [type=radio]")) {
    target.closest(".own-number").querySelector("[inputmode]").focus();
  }
});
