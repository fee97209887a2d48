// The page's half of shared_page.py. It runs before the site's own scripts.
/* global document, EventTarget, history, localStorage, navigator, sessionStorage, window */
(() => {
  const DRAWN = "#screen, #modal, #announcer"; // what Python draws in
  const root = () => document.documentElement;
  const isPython = (callback) => callback?.[Symbol.toStringTag] === "PyProxy";
  const undoings = [];
  let asLoaded;
  let asStarted;

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...given) {
    if (isPython(given[1]) || asStarted) {
      undoings.push(() => (this ?? window).removeEventListener(...given));
    }
    addEventListener.apply(this ?? window, given);
  };

  const { setTimeout, AudioContext } = window;
  window.setTimeout = (...given) => {
    const timer = setTimeout(...given);
    if (isPython(given[0]) || asStarted) undoings.push(() => window.clearTimeout(timer));
    return timer;
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      undoings.push(() => this.close());
    }
  };

  const copy = (node) => node.cloneNode(true);
  document.addEventListener(
    "readystatechange",
    () => {
      asLoaded = {
        shells: [root(), document.body].map((each) => each.cloneNode()),
        drawn: [...document.querySelectorAll(DRAWN)].map(copy),
      };
    },
    { once: true },
  );

  // All that a test might replace and a reset would not put back, as one list.
  function surroundings() {
    const held = (owner) =>
      Object.values(Object.getOwnPropertyDescriptors(owner ?? {})).map((it) => it.get ?? it.value);
    const globals = held(window);
    const services = [navigator, navigator.storage, navigator.clipboard, document, history];
    return [
      ...globals,
      ...globals.flatMap((each) => [...held(each), ...held(each?.prototype)]),
      ...services.flatMap(held),
      ...document.head.children,
      ...document.querySelectorAll(`body > :not(${DRAWN})`),
      document.getElementById("trouble").hidden,
      window.visualViewport.scale,
    ];
  }

  function undo() {
    for (const each of undoings.splice(0)) each();
  }

  window.sharedPage = {
    remember() {
      undo();
      asStarted = surroundings();
    },

    stop() {
      if (!asStarted) return false; // the page was loaded again
      undo();
      const now = surroundings();
      return now.length === asStarted.length && now.every((it, n) => Object.is(it, asStarted[n]));
    },

    reset(address, key, save) {
      document.querySelectorAll(DRAWN).forEach((each, n) => {
        each.replaceWith(copy(asLoaded.drawn[n]));
      });
      [root(), document.body].forEach((each, n) => {
        for (const name of each.getAttributeNames()) each.removeAttribute(name);
        for (const { name, value } of asLoaded.shells[n].attributes) each.setAttribute(name, value);
      });
      window.scrollTo(0, 0);
      sessionStorage.clear();
      localStorage.clear();
      localStorage.setItem(key, save);
      history.replaceState(null, "", address);
    },
  };
})();
