import { ownerToken } from "../parts/owner";
import { useCall } from "../transport/hooks";

/** Undefined until the application has answered. */
export function useIsOwner(): boolean | undefined {
  const { answer } = useCall("games.is_owner", {});
  return ownerToken() ? answer : false;
}
