// Plays the game's sounds. The device sleeps between them, so that a still board uses no CPU.

let context: AudioContext | undefined;
let playing = 0;

export function playSound(samples: Float32Array, rate: number): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  const device = context;
  const buffer = device.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(device, { buffer });
  source.connect(device.destination);
  source.addEventListener("ended", () => {
    if (--playing === 0) void device.suspend();
  });
  playing++;
  source.start();
  void device.resume();
}
