// Gives a text's QR code as rows of 1 (dark) and 0 (light), with a space between two rows.
import { correction, generate } from "lean-qr";

document.currentScript.offers = (text) => {
  const code = generate(text, { minCorrectionLevel: correction.M });
  const places = [...Array(code.size).keys()];
  return places.map((y) => places.map((x) => Number(code.get(x, y))).join("")).join(" ");
};
