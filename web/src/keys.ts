// Which keys and gestures the game gets in place of the browser.

import { canvas } from "./cover";

/** Not V, whose paste event brings the text. */
const WITH_CONTROL = new Set("bcfgiopsyz,");
const BROWSER_KEYS = new Set(["F5", "F6", "F11", "F12"]);

export function shareKeys(): void {
  canvas.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isOurs =
      event.ctrlKey || event.metaKey
        ? WITH_CONTROL.has(key) && (!event.shiftKey || key === "z")
        : !event.altKey && !BROWSER_KEYS.has(event.key);
    if (isOurs) event.preventDefault();
  });
  for (const type of ["wheel", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
