// The calls that find and clean the links of a document.
export { reserveRegions, scanRegions } from "./scan";
