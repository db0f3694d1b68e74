// When Chromium emulates a phone, it scales `devicePixelRatio` but not a canvas's size in device
// pixels. The game reads both, and would take the screen for a far smaller one.

const KEY = "devicePixelContentBoxSize";

export function mendEmulatedSize(): void {
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, KEY)?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, KEY, {
    get(this: ResizeObserverEntry): ResizeObserverSize[] {
      const [exact] = reported.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return [Math.abs(exact.inlineSize - inlineSize) <= 1 ? exact : { inlineSize, blockSize }];
    },
  });
}
