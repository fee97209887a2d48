// Seals and opens the messages of one room. docs/live.md describes the format, which never changes.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"; // none that is easily taken for another
const MOST_BYTES = 8192;

const derive = (...words) => sha256(utf8ToBytes(["sim", ...words].join(" ")));
const nameOf = (publicKey, length) =>
  [...sha256(publicKey).slice(0, length)].map((byte) => LETTERS[byte % 32]).join("");

// A room's code is the name of whoever opened it, so the code also tells their messages from others.
export function newIdentity(length) {
  const { secretKey, publicKey } = ed25519.keygen();
  return { key: bytesToHex(secretKey), name: nameOf(publicKey, length) };
}

export function envelopes(code, key) {
  const cipher = managedNonce(xchacha20poly1305)(derive("cipher", code));
  const secretKey = hexToBytes(key);
  const publicKey = ed25519.getPublicKey(secretKey);
  const level = (...words) => bytesToHex(derive("topic", code, ...words).slice(0, 12));
  return {
    me: nameOf(publicKey, code.length),
    topic: (author) => `sim/${level()}/${author ? level(author) : "+"}`,
    seal(contents) {
      const body = utf8ToBytes(JSON.stringify(contents));
      const signature = ed25519.sign(concatBytes(utf8ToBytes(code), body), secretKey);
      return cipher.encrypt(concatBytes(publicKey, signature, body));
    },
    // Gives null for whatever is too large, forged, damaged or from another room.
    open(sealed) {
      if (sealed.length > MOST_BYTES) return null;
      try {
        const plain = cipher.decrypt(sealed);
        const [signer, signature, body] = [plain.slice(0, 32), plain.slice(32, 96), plain.slice(96)];
        if (!ed25519.verify(signature, concatBytes(utf8ToBytes(code), body), signer)) return null;
        const { at, text, here } = JSON.parse(new TextDecoder().decode(body));
        if (!Number.isSafeInteger(at) || typeof text !== "string") return null;
        return { author: nameOf(signer, code.length), at, text, here: here === true };
      } catch {
        return null;
      }
    },
  };
}
