// The page's own elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

export const picture = element("picture", HTMLCanvasElement);
export const lens = element("lens", HTMLCanvasElement);
export const picker = element("picker", HTMLInputElement);
export const value = element("value", HTMLInputElement);
export const field = element("field", HTMLFormElement);
export const submit = element("submit", HTMLElement);
export const frame = element("frame", HTMLElement);
export const bar = element("bar", HTMLElement);
export const spare = element("spare", HTMLElement);
export const help = element("help", HTMLElement);
export const left = element("left", HTMLElement);
export const right = element("right", HTMLElement);
export const message = element("message", HTMLElement);
