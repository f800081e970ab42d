// The Menu's settings are saved as they are chosen, and the table is then drawn again.
// These two belong to the whole page, so they are changed here.

const page = document.documentElement;

addEventListener("change", ({ target: { name, value } }) => {
  if (name === "deck") page.className = value;
  if (name === "sound") page.dataset.sound = value;
});
