// The message, and the way on, for when the game cannot start or has crashed.
import { TEXTS } from "./language.js";


const panel = document.getElementById("trouble");
const leave = document.getElementById("leave");

export function showTrouble(message) {
  document.getElementById("modal").close(); // it would keep the buttons out of reach
  panel.firstElementChild.textContent = message;
  panel.hidden = false;
}

export function clearTrouble() {
  panel.hidden = true;
}

export function crash(details) {
  console.error(details);
  leave.hidden = false;
  showTrouble(TEXTS.crashed);
}

document.getElementById("retry").addEventListener("click", () => location.reload());
leave.addEventListener("click", () => {
  history.replaceState(null, "", "#/");
  location.reload();
});
