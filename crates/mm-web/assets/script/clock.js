// Keeps a page's clock running between the site's answers.

let deadline = 0;
let timer = 0;

/** @returns {void} */
function showTheTime() {
  const [clock, seconds] = [document.getElementById("clock"), Math.max(0, Math.ceil((deadline - Date.now()) / 1000))];
  clock?.replaceChildren(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  clock?.classList.toggle("short", seconds <= 10);
  clearTimeout(timer);
  if (clock !== null) timer = window.setTimeout(showTheTime, 250);
}

/**
 * Sets the clock by the page that has just been shown.
 * @returns {void}
 */
export function setTheClock() {
  deadline = Date.now() + Number(document.getElementById("clock")?.dataset.left);
  showTheTime();
}
