// Until every importer has moved.
export { presentationOf as lookOf } from "./board/presentation";
