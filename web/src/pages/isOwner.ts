import { ON_SITE } from "../onSite";
import { ownerToken } from "../parts/owner";
import { useCall } from "../transport/hooks";

function useAskedIsOwner(): boolean | undefined {
  const { answer } = useCall("games.is_owner", {});
  return ownerToken() ? answer : false;
}

/** Undefined until the application has answered. */
export const useIsOwner = ON_SITE ? () => true : useAskedIsOwner;
