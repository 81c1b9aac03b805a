import { redirectToClean } from "urlwash/edge";

export const proxy = (request) => redirectToClean(request);

// Next.js cuts a body at 10 MB if its request goes through the proxy, so no request with a body may match.
export const config = {
  matcher: [
    {
      source: "/:path*",
      missing: [
        { type: "header", key: "content-type" },
        { type: "header", key: "content-length" },
        { type: "header", key: "transfer-encoding" },
      ],
    },
  ],
};
