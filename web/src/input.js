// Hands the browser's events to the program.

/** @import { Phase, Surface, Tell } from "./messages.js" */

import { field, lens, picker, picture, value } from "./elements.js";

/** In pixels of scrolling. */
const NOTCH = 50;
/** Enough for the program to see that a file is past its limit. */
const MOST_BYTES = (64 << 20) + 1;

/** In the picture's pixels. @param {MouseEvent} event */
function onPicture({ clientX, clientY }) {
  const { x, y, width } = picture.getBoundingClientRect();
  return /** @type {const} */ ([((clientX - x) * picture.width) / width, ((clientY - y) * picture.width) / width]);
}

/** @param {Tell} tell */
function listenToKeys(tell) {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, (event) => {
      const { code, key, shiftKey } = event;
      const isDown = type === "keydown";
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph") && key !== "Control";
      if (isDown && isShortcut && !shiftKey && !event.altKey && event.target !== value && key.toLowerCase() === "c") {
        tell("copy");
      } else if (!(isDown && (isShortcut || event.target === value))) {
        const isTaken = event.target !== value && tell({ key: { code, key, isDown } }).some(({ kind }) => kind === "taken");
        if (isTaken) {
          event.preventDefault();
        }
      }
    });
  }
  // Only Chromium tells the layout beforehand, and not inside a frame.
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then((map) => tell({ layout: [...map] }), () => {});
}

/** @param {Tell} tell */
function listenToMouse(tell) {
  // Pointer events would not tell of a second button, which a chord needs.
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "mousemove"])) {
    addEventListener(type, (event) => {
      if (!(event.target instanceof Node && field.contains(event.target))) {
        const [x, y] = onPicture(event);
        const button = type === "mousemove" ? null : event.button;
        tell({ mouse: { x: Math.floor(x), y: Math.floor(y), button, isDown: type === "mousedown" } });
      }
    });
  }
  addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  addEventListener("contextmenu", (event) => event.target !== value && event.preventDefault());
  let turned = 0;
  addEventListener("wheel", ({ deltaY, ctrlKey }) => {
    turned += ctrlKey ? 0 : deltaY;
    if (Math.abs(turned) >= NOTCH) {
      tell({ wheel: Math.sign(turned) });
      turned = 0;
    }
  });
}

/** @param {Tell} tell */
function listenToFingers(tell) {
  /** @type {Map<number, HTMLElement>} */
  const landed = new Map();
  for (const phase of /** @type {Phase[]} */ (["down", "move", "up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => {
      if (!(event instanceof PointerEvent) || event.pointerType === "mouse") {
        return;
      } else if (phase === "down" && event.target instanceof HTMLElement && !field.contains(event.target)) {
        // No mouse events are then made of it.
        event.preventDefault();
        value.blur();
        // The event's own target may be a button that the finger was only near.
        const under = document.elementFromPoint(event.clientX, event.clientY);
        landed.set(event.pointerId, under === picture ? picture : event.target);
        // So that a phone's Back opens the menu, and leaves only when it is pressed again.
        if (history.state === null) {
          history.pushState("playing", "");
        }
      }
      const target = landed.get(event.pointerId);
      if (target) {
        const { x, y } = lens.getBoundingClientRect();
        /** @type {Surface} */
        const on = target === lens ? "lens" : target.dataset.place ? { button: Number(target.dataset.place) } : "picture";
        const isOver = phase === "up" || phase === "cancel";
        target.classList.toggle("down", !isOver);
        document.body.classList.toggle("practised", on === "lens" || document.body.classList.contains("practised"));
        tell({ touch: { finger: event.pointerId, phase, on, at: on === "lens" ? [event.clientX - x, event.clientY - y] : [...onPicture(event)] } });
        if (isOver) {
          landed.delete(event.pointerId);
        }
      }
    });
  }
  addEventListener("popstate", () => {
    if (history.state === null && !location.hash) {
      [true, false].forEach((isDown) => tell({ touch: { finger: -1, phase: isDown ? "down" : "up", on: { button: 0 }, at: [0, 0] } }));
    }
  });
  field.onsubmit = (event) => {
    event.preventDefault();
    tell({ entered: value.value });
    field.reset();
    value.blur();
  };
}

/** @param {Tell} tell */
function listenToFiles(tell) {
  /** @type {(file: File | undefined, text?: string) => Promise<void>} */
  const open = async (file, text = "") => {
    if (file) {
      tell({ dropped: file.name }, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } else {
      tell({ pasted: text });
    }
  };
  addEventListener("paste", (event) => event.target !== value && open(event.clipboardData?.files[0], event.clipboardData?.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0], event.dataTransfer?.getData("text"));
  });
  picker.onchange = () => void open(picker.files?.[0]).then(() => (picker.value = ""));

  const openLink = () => {
    if (location.hash.length > 1) {
      tell({ pasted: location.hash });
      // So that a reload goes on with the game.
      history.replaceState(null, "", location.pathname + location.search);
    }
  };
  addEventListener("hashchange", openLink);
  openLink();
}

/** Pads send no events, so they are looked at in each frame while there is one. @param {Tell} tell */
function listenToPads(tell) {
  /** @type {Map<number, string>} */
  const seen = new Map();
  let request = 0;
  const look = () => {
    cancelAnimationFrame(request);
    for (const { index, buttons, axes } of navigator.getGamepads().filter((pad) => pad !== null)) {
      const pad = { index, buttons: buttons.map((it) => it.value), stick: /** @type {[number, number]} */ ([axes[0] ?? 0, axes[1] ?? 0]) };
      const state = JSON.stringify(pad);
      if (seen.get(index) !== state) {
        seen.set(index, state);
        tell({ pad });
      }
    }
    request = seen.size > 0 ? requestAnimationFrame(look) : 0;
  };
  addEventListener("gamepadconnected", look);
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    seen.delete(index);
    tell({ pad: { index, buttons: [], stick: [0, 0] } });
  });
}

/** @param {Tell} tell */
export function listen(tell) {
  addEventListener("focus", () => tell({ focus: true }));
  addEventListener("blur", () => tell({ focus: false }));
  addEventListener("pagehide", () => tell({ focus: false }));
  document.addEventListener("visibilitychange", () => tell({ focus: !document.hidden }));
  tell({ focus: !document.hidden });
  [listenToKeys, listenToMouse, listenToFingers, listenToFiles, listenToPads].forEach((each) => each(tell));
}
