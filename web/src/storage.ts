// localStorage, which throws when it is full or when the browser refuses it.

let otherTabs = false;
let hasAskedToPersist = false;

export function readItem(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function listKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** With no text, it removes the item. */
export function writeItem(key: string, text: string | undefined): "done" | "full" | "refused" {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "refused";
  }
  // Firefox asks the player, so this waits until the game has been installed.
  if (!hasAskedToPersist && matchMedia("(display-mode: standalone)").matches) {
    hasAskedToPersist = true;
    void navigator.storage?.persist();
  }
  return "done";
}

/** Each tab holds a shared lock for as long as it lives. There are none over plain HTTP. */
export async function findOtherTabs(): Promise<void> {
  try {
    const { held = [] } = await navigator.locks.query();
    otherTabs = held.some((lock) => lock.name === "inarow");
    void navigator.locks.request("inarow", { mode: "shared" }, () => new Promise(() => {}));
  } catch {
    // The only effect is that the player is not told of another tab.
  }
}

export const hasOtherTab = (): boolean => otherTabs;
