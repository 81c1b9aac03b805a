// What random URLs and policies are made of, for the property tests and the fuzzer.

export const PRESETS = ["conservative", "recommended", "samePage", "cache", "generic", "crawler", "stemmer"];

const words = (text) => text.split(" ");

export const SCHEMES = words("https:// https:// http:// HTTPS:// ftp:// file:// ws:// a+b:// // http:\\\\ https:/");
export const AUTHORITIES = words(
  "a.example www.a.example WWW.Www.B.example x.y.bbc.co.uk bücher.example a.example. u:P@a.example a@b@c.example " +
    "a.example:80 a.example:443 a.example: a.example:0021 192.0.2.1 [2001:DB8::1] [::ffff:192.0.2.1]:8 localhost " +
    "m.a.example en.m.amp.a.example. go.example www.youtube.com www.amazon.de www.google.com l.facebook.com a%41.example ＷＷＷ．a.example",
);
/** Whatever has a meaning to some step, so that steps meet each other's output. */
export const PIECES = [
  ...words("/ / // /. /.. /%2e /%2E%2e . ? ? & & && = = # #/ #! \\ @ : ; + * [ ] | < \" ' ~ -"),
  ...words("a B z 0 41 2e index.html Index.php default.aspx /index.html/ /ref=x /out /url /l.php www. __; **A"),
  ...words("% %% %2 %25 %34 %31 %41 %61 %7e %2f %2F %3F %3d %26 %23 %20 %0A %5C %C3%A9 %c3 %E2%80%AE %C2%A0 %C2%85"),
  ...words("utm_source=x &utm_a &gclid=1 ?fbclid=1 &UTM%5Fb= &si=1 &sig=1 &msclkid=1 a=1 &b=2 &a=1 &=x #xtor=1"),
  ...words("&amp; &#038; &#x26; amp; amp%3B ?utm_a=1 #/r? xn-- 0x7f"),
  ...words("?to= ?q= ?u= &url= https://t.example https%3A%2F%2Ft.example https%253A%252F%252Ft.example %3Fgclid%3D1"),
  ...words("/amp /2024/05/a-story :~: %28 %3A ;jsessionid=1 &page=2 #a1b2c3"),
  ...["aHR0cHM6Ly90LmV4YW1wbGUv", " ", "\u00a0", "\ufeff", "é", "日本", "😀", "x".repeat(15), "y".repeat(61)],
];
export const HOSTILE_PIECES = ["\t", "\n", "\r", "\0", "\x7f", "\x85", "\ud800", "\udc00"];

export const FORM_VALUES = {
  lowercaseScheme: [false, true],
  lowercaseHost: [false, true],
  lowercaseAll: [false, true],
  forceScheme: [null, "https", "http"],
  forceHost: [null, "forced.example"],
  userinfo: ["keep", "remove"],
  subdomains: ["keep", "removeWww", "removeVariants", "remove"],
  idna: ["keep", "ascii"],
  port: ["keep", "removeDefault", "remove", 80, 8080],
  backslashes: ["keep", "slash"],
  percentEncoding: ["keep", "encode", "normalize", "unify", "decode"],
  dotSegments: ["keep", "resolve"],
  repeatedSlashes: ["keep", "collapse"],
  directoryIndex: [[], ["index", "default"], ["index.html"]],
  trailingSlash: ["keep", "strip", "add"],
  emptyPath: ["keep", "slash"],
  query: ["keep", "essential", "remove"],
  dropPairs: [[], ["empty"], ["nameless"], ["duplicate"], ["empty", "nameless", "duplicate"]],
  queryOrder: ["keep", "byName", "byPair"],
  fragment: ["keep", "removeEmpty", "keepState", "removeAnchors", "keepRoutes", "remove"],
};
