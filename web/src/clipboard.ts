// The clipboard. A page may be refused it, and then the player copies or pastes in a prompt.

/** Ctrl+V reaches the game a frame after the paste event. */
const PASTE_MS = 1000;

let pasted = { text: "", time: -PASTE_MS };

addEventListener("paste", (event) => {
  pasted = { text: event.clipboardData?.getData("text") ?? "", time: performance.now() };
});

export async function copyText(text: string, done: (hasWorked: boolean) => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    done(true);
  } catch {
    done(prompt("Copy this:", text) !== null);
  }
}

export async function pasteText(done: (text: string) => void): Promise<void> {
  if (performance.now() < pasted.time + PASTE_MS) return done(pasted.text);
  try {
    done(await navigator.clipboard.readText());
  } catch {
    done(prompt("Paste a game or a link:") ?? "");
  }
}
