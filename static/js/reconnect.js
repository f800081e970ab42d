// A lost connection says so quietly and tries again. Sending a move twice is safe: it names
// the position it was made in, and the server applies it only there.

const RETRY_MS = 1500;
const WAITS = { 202: "Sharp is getting ready…", 503: "The site is busy. Trying again…" };
const status = document.getElementById("connection");

addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig, successful } }) => {
  const { elt, verb, path, formData } = requestConfig;
  const toldToWait = xhr.status === 202 && xhr.getResponseHeader("HX-Reswap") === "none";
  if (successful && !toldToWait) {
    status.textContent = "";
  } else if (xhr.status >= 400 && xhr.status < 500) {
    location.reload(); // the whole page can say what is wrong
  } else {
    status.textContent = WAITS[xhr.status] ?? "Reconnecting…";
    if (elt.id === "follow") return; // it asks again by itself
    const retry = () => elt.isConnected && htmx.ajax(verb, path, { source: elt, values: formData });
    setTimeout(() => Promise.resolve(retry()).catch(() => {}), RETRY_MS);
  }
});
