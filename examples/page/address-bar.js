import { cleanUrl } from "urlwash";

/**
 * Call this once your analytics script has read the campaign, from the callback that it offers for a sent page view. A
 * script that counts every change of the history as a view will count this one too, unless you turn that off.
 */
export function tidyAddressBar() {
  const url = new URL(cleanUrl(location.href));
  // A page that is itself a redirect wrapper cleans to another address, which is not this page's.
  if (url.origin === location.origin) history.replaceState(history.state, "", url);
}
