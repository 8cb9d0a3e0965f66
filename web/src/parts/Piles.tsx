// Until every importer has moved.
export * from "./cards/Piles";
