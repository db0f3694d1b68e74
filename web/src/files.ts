// Choosing, dropping and downloading files.

type OnFile = (name: string, bytes: Uint8Array) => void;

/** Safari needs the address for a while after the click. */
const DOWNLOAD_MS = 60_000;

/** What cannot be read, such as a folder, counts as empty. The game then says so. */
async function hand(file: File, maxBytes: number, onFile: OnFile): Promise<void> {
  const reading = file.slice(0, maxBytes).arrayBuffer();
  onFile(file.name, new Uint8Array(await reading.catch(() => new ArrayBuffer(0))));
}

export function chooseFile(maxBytes: number, onFile: OnFile, onCancel: () => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("cancel", () => onCancel());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void hand(file, maxBytes, onFile);
  });
  input.click();
}

export function onFileDropped(maxBytes: number, onFile: OnFile): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void hand(file, maxBytes, onFile);
  });
}

function downloadBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function download(name: string, bytes: Uint8Array): void {
  // With no type, some browsers would add .txt to the name.
  downloadBlob(name, new Blob([bytes.slice()], { type: "application/octet-stream" }));
}

export async function downloadAsPng(name: string, svg: string, scale: number): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  downloadBlob(name, await canvas.convertToBlob());
}
