import { cleanUrl, createCleaner } from "urlwash";
import { cacheKey } from "urlwash/edge";
import { cleanText } from "urlwash/recommended";

const cleaner = createCleaner({ preset: "recommended", removeParameters: ["ref"] });

/** Answers with what each entry point makes of the link in the request's body. */
export async function describeLink(request) {
  const link = await request.text();
  return Response.json({
    runtime: process.env.NEXT_RUNTIME,
    plain: cleanUrl(link),
    key: cacheKey(new Request(link)),
    text: cleanText(`See ${link}.`),
    html: cleaner.cleanHtml(`<a href="${link.replaceAll("&", "&amp;")}">`),
  });
}
