// Photos that this device does not keep, such as those of a friend's cards.

const addresses = new Map<string, string>();
const listeners = new Set<() => void>();

export function providePicture(image: string, address: string): void {
  addresses.set(image, address);
  for (const listener of listeners) listener();
}

/** `show` gets the address now if there is one, and when it is provided. Gives what stops that. */
export function whenProvided(image: string, show: (address: string) => void): () => void {
  let shown: string | undefined;
  function look() {
    const address = addresses.get(image);
    if (address && address !== shown) show((shown = address));
  }
  look();
  listeners.add(look);
  return () => void listeners.delete(look);
}
