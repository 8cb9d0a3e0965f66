// Until every importer has moved.
export { pauseInput as rest, useInputPause as useRest } from "./inputPause";
