// A room on an MQTT broker. Each member has one text, which this repeats, and Python is told when
// another's text changes or they come or go. It knows nothing of what the texts mean.
import mqtt from "mqtt";
import { envelopes, newIdentity } from "./envelope.js";

const BEAT_MS = 3000;
const SILENCE_MS = 8000; // two beats may be lost
const ANSWER_MS = 250; // newcomers who arrive together get one answer
const MOST_MEMBERS = 200;

function join(address, code, key, gatherMs, tellPython) {
  const tell = (news) => isClosed || tellPython(code, JSON.stringify(news));
  const { me, topic, seal, open } = envelopes(code, key);
  const members = new Map();
  const news = new Map();
  const authors = new Set(); // those listened to, where "" is everyone
  const timers = {};
  let own = null;
  let at = 0;
  let isClosed = false;

  // Its own timers would come from a worker, which the page's policy forbids.
  const options = { timerVariant: "native", keepalive: 10, connectTimeout: 5000 };
  const client = mqtt.connect(address, { ...options, resubscribe: false, queueQoSZero: false });

  function send({ retain = false, here = true } = {}) {
    clearTimeout(timers.beat);
    timers.beat = setTimeout(send, BEAT_MS);
    if (!own || !client.connected) return;
    at = Math.max(Date.now(), at + 1);
    client.publish(topic(me), seal({ at, text: own.text, here }), { retain });
  }

  function report(author, member) {
    news.set(author, [author, member.text, member.here]);
    timers.news ??= setTimeout(() => {
      const voices = [...news.values()];
      news.clear();
      timers.news = null;
      tell({ voices });
    }, gatherMs);
  }

  function hear(_topic, payload, packet) {
    const message = open(new Uint8Array(payload));
    if (!message) return;
    const { author, text } = message;
    if (author === me) at = Math.max(at, message.at); // from another tab, or an earlier visit
    if (author === me || !(authors.has("") || authors.has(author))) return;
    const known = members.get(author);
    if (known ? message.at <= known.at : members.size >= MOST_MEMBERS) return;
    const member = { at: message.at, text, here: message.here && !packet.retain };
    members.set(author, member);
    clearTimeout(timers[author]);
    timers[author] = setTimeout(() => {
      if (member.here) report(author, Object.assign(member, { here: false }));
    }, SILENCE_MS);
    if (known?.text !== text || known.here !== member.here) report(author, member);
    if (member.here && !known?.here) {
      timers.answer ??= setTimeout(() => ((timers.answer = null), send()), ANSWER_MS);
    }
  }

  function leave() {
    send({ here: false });
  }

  client.on("message", hear);
  client.on("error", () => {}); // it closes too, and tries again by itself
  client.on("close", () => tell({ open: false }));
  client.on("connect", () => {
    for (const author of authors) client.subscribe(topic(author));
    send({ retain: own?.isKept }); // the broker may have forgotten it
    tell({ open: true });
  });
  addEventListener("pagehide", leave);

  return {
    say(text, isKept) {
      own = { text, isKept };
      send({ retain: isKept });
    },
    listen(author) {
      authors.add(author);
      if (client.connected) client.subscribe(topic(author));
      if (members.has(author)) report(author, members.get(author));
    },
    ignore(author) {
      authors.delete(author);
      if (client.connected) client.unsubscribe(topic(author));
    },
    clear(author) {
      if (client.connected) client.publish(topic(author), "", { retain: true });
    },
    close() {
      leave();
      Object.values(timers).forEach(clearTimeout);
      removeEventListener("pagehide", leave);
      authors.clear();
      isClosed = true;
      client.end(!client.connected);
    },
  };
}

document.currentScript.offers = (job, ...values) => ({ join, newIdentity })[job](...values);
