// The owner's token arrives in the address that Fudaba opens, and is kept in this browser.

const KEY = "owner";
let token = "";

export function ownerToken(): string {
  try {
    return token || (localStorage.getItem(KEY) ?? "");
  } catch {
    return token;
  }
}

/** False if the address holds no token. */
export function takeToken(address: string): boolean {
  const found = /owner=([0-9a-f]+)/.exec(address)?.[1];
  if (!found) return false;
  token = found;
  try {
    localStorage.setItem(KEY, found);
  } catch {
    // It still holds until the page closes.
  }
  return true;
}

/** Leaves no token in the address bar, where it would be shared along with a link. */
export function takeTokenFromAddress(): boolean {
  const taken = takeToken(location.hash);
  if (taken) history.replaceState(null, "", "#/");
  return taken;
}
