// Lays out the picture, the enlarged board and the buttons.

/** @import { Bytes, Deck, DeckButton, LensView, Tell } from "./messages.js" */

import { bar, field, frame, help, left, lens, picture, right, spare, submit, value } from "./elements.js";

/** In CSS pixels: a cluster of three buttons with its margins, and the bar. */
const CLUSTER = 146;
const BAR = 44;

/** @type {(button: DeckButton, place: number) => HTMLButtonElement} */
function makeButton({ label, sign, area: [x, y, w, h], isOn }, place) {
  const button = document.createElement("button");
  Object.assign(button, { textContent: sign || label, ariaLabel: label, tabIndex: -1, className: sign.length === 1 ? "sign" : "" });
  button.dataset.place = String(place);
  button.style.gridArea = `${y + 1} / ${x + 1} / span ${h || 1} / span ${w || 1}`;
  if (isOn !== null) {
    button.setAttribute("aria-pressed", String(isOn));
  }
  return button;
}

/** @param {Tell} tell */
export function screen(tell) {
  const { classList } = document.body;
  let fills = false;
  /** @type {Deck | null} */
  let deck = null;

  function fit() {
    const { width, height } = /** @type {HTMLElement} */ (bar.parentElement).getBoundingClientRect();
    // A phone's keyboard may make the page wider than it is high.
    const isSideways = document.activeElement === value ? classList.contains("sideways") : width > height;
    if (deck && isSideways !== classList.contains("sideways")) {
      // Turning the phone pauses the game.
      [false, true].forEach((focus) => setTimeout(tell, 0, { focus }));
    }
    classList.toggle("sideways", isSideways);
    const beside = deck?.hasLens ? width / 2 : 2 * CLUSTER;
    const [across, down] = !deck ? [width, height] : isSideways ? [width - beside, height - BAR] : [width, height / 2];
    const room = Math.min(across / picture.width, down / picture.height) * devicePixelRatio;
    // A whole number of the device's pixels to each of ours. The margin allows for rounded sizes.
    const scale = (fills || room < 1 ? room : Math.floor(room + 0.005)) / devicePixelRatio;
    picture.style.width = `${picture.width * scale}px`;
    picture.style.height = `${picture.height * scale}px`;
  }

  function fitLens() {
    const { width, height } = spare.getBoundingClientRect();
    [lens.width, lens.height] = [Math.floor(width * devicePixelRatio), Math.floor(height * devicePixelRatio)];
    lens.style.width = `${lens.width / devicePixelRatio}px`;
    lens.style.height = `${lens.height / devicePixelRatio}px`;
    tell({ lens: { width, height, ratio: devicePixelRatio } });
  }

  function followRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    fit();
    fitLens();
  }

  return {
    begin() {
      addEventListener("resize", fit);
      new ResizeObserver(fitLens).observe(spare);
      followRatio();
    },
    /** @param {boolean} isOn */
    fill(isOn) {
      fills = isOn;
      fit();
    },
    /** @param {Bytes} pixels */
    show(pixels) {
      picture.getContext("2d", { alpha: false })?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), picture.width), 0, 0);
    },
    /** @param {LensView} view */
    magnify({ from: [x, y, w, h], to, zoom }) {
      const pen = /** @type {CanvasRenderingContext2D} */ (lens.getContext("2d"));
      pen.clearRect(0, 0, lens.width, lens.height);
      pen.imageSmoothingEnabled = false;
      pen.drawImage(picture, x, y, w, h, ...to, w * zoom, h * zoom);
      const [across, down] = [Math.min(w, lens.width / zoom), Math.min(h, lens.height / zoom)];
      frame.hidden = across > w - 8 && down > h - 8;
      Object.assign(frame.style, {
        left: `${(100 * (x - Math.min(0, to[0]) / zoom)) / picture.width}%`,
        top: `${(100 * (y - Math.min(0, to[1]) / zoom)) / picture.height}%`,
        width: `${(100 * across) / picture.width}%`,
        height: `${(100 * down) / picture.height}%`,
      });
    },
    /** @param {Deck | null} next */
    surround(next) {
      deck = next;
      classList.toggle("touch", deck !== null);
      classList.toggle("lens", deck?.hasLens ?? false);
      frame.hidden = true;
      const buttons = deck?.buttons ?? [];
      for (const [parent, cluster] of /** @type {const} */ ([[bar, null], [left, 0], [right, 1]])) {
        parent.replaceChildren(...buttons.flatMap((it, place) => (it.cluster === cluster ? [makeButton(it, place)] : [])));
      }
      help.textContent = deck?.help ?? "";
      field.hidden = !deck?.field;
      value.inputMode = deck?.field === "number" ? "numeric" : "text";
      [value.placeholder, submit.textContent] = deck?.fieldWords ?? ["", ""];
      if (document.activeElement !== value) {
        value.value = typeof deck?.field === "object" ? (deck.field?.text ?? "") : "";
      }
      fit();
    },
  };
}
