// Until every importer has moved.
export { hasOwnerToken } from "./owner";
