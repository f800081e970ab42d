// The Menu's settings are saved as they are chosen. This makes them take effect at once too.

const page = document.documentElement;

addEventListener("change", ({ target: { name, value } }) => {
  if (name === "deck") page.className = value;
  if (name === "sound") page.dataset.sound = value;
  if (name === "speed") {
    const table = document.getElementById("table");
    table.className = table.className.replace(/speed-\w+/, `speed-${value}`);
    // Frames that were sent ahead carry the old pauses, so they are asked for again.
    for (const frame of document.querySelectorAll(".ahead")) frame.remove();
  }
});
