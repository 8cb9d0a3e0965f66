// V8 collects garbage when buffers grow by 64 MB (its kExternalAllocationSoftLimit).
const PAST_V8_LIMIT = 72 * 2 ** 20;

/**
 * Chromium lets about 65 MB of layout garbage gather before its first collection, and never gives
 * most of that room back. After the first, it collects every 8 MB. So this brings the first
 * forward, with a buffer that is never written to and so takes no memory.
 */
export function startCollectingGarbage(): void {
  try {
    new ArrayBuffer(PAST_V8_LIMIT).slice(0, 0); // a minifier would drop a bare `new`
  } catch {
    // A device with no room for it only goes without the saving.
  }
}
