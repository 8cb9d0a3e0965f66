import { ownerToken } from "./owner";

/** Whether to show links to the owner's pages, which for a guest would be dead ends. */
export const hasOwnerToken = () => ownerToken() !== "";
