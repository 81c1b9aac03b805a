// Loaded only for a policy of the owner's or for CLEAN_LINKS, since it brings every rule and the public suffix list.
export { createCleaner } from "urlwash";
