// Makes Back close what is open, by keeping one history entry for each layer of the game.
// It also hands over shared links, which are in the part of the address after the #.

import { linkedGame } from "./socket";

const depthOfEntry = (): number | undefined => history.state?.depth;

let depth = depthOfEntry() ?? 0;
let wanted = depth;
/** We have asked to go back, and the browser has not done so yet. */
let isUnwinding = false;
let wentBack = () => {};

/** Whether the page was reloaded with a game showing. */
export const wasPlaying = (): boolean => history.state?.showsGame === true && !location.hash;

export function setShowsGame(showsGame: boolean): void {
  if (isUnwinding || location.hash || history.state?.showsGame === showsGame) return;
  history.replaceState({ depth, showsGame }, "");
}

/** During an online game the address is its link, so that a reload comes back to it. */
export function setGameCode(code: string): void {
  if (isUnwinding || location.hash || code === (linkedGame() ?? "")) return;
  history.replaceState(history.state, "", `./${code}${location.search}`);
}

export function setDepth(layers: number): void {
  wanted = layers;
  if (isUnwinding) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    isUnwinding = true;
    history.go(wanted - depth);
  }
}

export function onBack(listener: () => void): void {
  wentBack = listener;
}

/** The link leaves the address bar, so that a reload shows the game as it is by then. */
export function onLink(listener: (link: string) => void): void {
  const take = () => {
    if (!location.hash) return;
    const link = location.href;
    history.replaceState({ depth }, "", location.pathname + location.search);
    listener(link);
  };
  addEventListener("hashchange", take);
  take();
}

addEventListener("popstate", () => {
  const before = depth;
  // A link that is followed in this tab makes an entry that is not ours.
  depth = depthOfEntry() ?? (location.hash ? depth + 1 : 0);
  if (isUnwinding) {
    isUnwinding = false;
    setDepth(wanted);
  } else if (depth < before) {
    wentBack();
  }
});
