// Lets a visitor move between the screens that the build rendered, until Python takes over.
// Their choice is the address, so Python finds it there.
/* global WORDS */
import { foreseeTheme } from "./theme.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

export function showScreen() {
  const { screens } = WORDS[root.lang];
  const screen = screens[location.hash.length > 2 ? location.hash : "#/"] ?? screens.waiting;
  byId("modal").close();
  byId("bar").innerHTML = screen.bar;
  byId("content").innerHTML = screen.content;
  root.dataset.screen = screen.name;
  root.removeAttribute("data-pending");
}

function move() {
  showScreen();
  foreseeTheme();
  scrollTo(0, 0);
}

function press(event) {
  const action = event.target.closest("[data-action]")?.dataset.action;
  if (action === "help") {
    byId("modal").innerHTML = WORDS[root.lang].help;
    byId("modal").showModal();
  } else if (action === "close") {
    byId("modal").close();
  }
}

export function showPrerendered(signal) {
  if (root.hasAttribute("data-pending")) showScreen();
  addEventListener("hashchange", move, { signal });
  addEventListener("click", press, { signal });
}
