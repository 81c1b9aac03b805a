import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";
import { subscriptionPages } from "../subscription-scopes.ts";

/** Names that several publishers use alike, and that are too plain to remove everywhere. */
export const articleMarkers: readonly Rule[] = [
  // Each site marks the links in its own feeds.
  {
    id: "feed-markers",
    hosts: ["aljazeera.com", "adweek.com", "epoznan.pl", "msn.com", "businesswire.com"],
    remove: ["traffic_source", "rss", "srcref", "feedref"],
    examples: [
      { url: "https://www.aljazeera.com/news/a?traffic_source=rss", clean: "https://www.aljazeera.com/news/a" },
    ],
  },
  // On these sites a plain word tells which feed, newsletter or teaser led to an article.
  {
    id: "article-source",
    hosts: [
      "tvn24.pl",
      "engadget.com",
      "investors.com",
      "thedailybeast.com",
      "theathletic.com",
      "newyorker.com",
      "wired.com",
      "salon.com",
      "novinky.cz",
      "seznamzpravy.cz",
      "hackernoon.com",
      "huffpost.com",
      "huffingtonpost.com",
      "cbc.ca",
      "nationalgeographic.com",
      "tandfonline.com",
      "huffingtonpost.co.uk",
    ],
    except: [actionPages],
    remove: ["source", "src", "via", "ref"],
    onlyLabels: true,
    examples: [
      { url: "https://tvn24.pl/a-1?source=rss", clean: "https://tvn24.pl/a-1" },
      { url: "https://www.engadget.com/api/a?src=b" },
      { url: "https://www.seznamzpravy.cz/iframe/player?src=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "daily-beast",
    hosts: ["thedailybeast.com"],
    except: subscriptionPages,
    remove: ["user_emaila", "user_emailb"],
    examples: [
      {
        url: "https://www.thedailybeast.com/a?user_emailA=0a&user_emailB=1b",
        clean: "https://www.thedailybeast.com/a",
      },
      { url: "https://www.thedailybeast.com/unsubscribe?user_emailA=0a" },
    ],
  },
  {
    id: "article-from",
    hosts: [
      "=news.com.au",
      "=www.news.com.au",
      "indiatimes.com",
      "diepresse.com",
      "rbc.ru",
      "=dzen.ru",
      "=www.dzen.ru",
    ],
    except: [{ path: ["*search*", "*archiv*"] }, actionPages],
    remove: ["from"],
    onlyLabels: true,
    examples: [
      { url: "https://www.news.com.au/a/news-story/b?from=rss", clean: "https://www.news.com.au/a/news-story/b" },
      { url: "https://www.rbc.ru/search/?from=1" },
    ],
  },
  {
    id: "article-ref",
    hosts: [
      "repubblica.it",
      "lastampa.it",
      "gelocal.it",
      "huffingtonpost.it",
      "ilsecoloxix.it",
      "indianexpress.com",
      "buzzfeednews.com",
      "asahi.com",
      "9gag.com",
    ],
    except: [{ hosts: ["comment-cdn.9gag.com"] }, actionPages],
    remove: ["ref", "iref"],
    onlyLabels: true,
    examples: [
      { url: "https://www.repubblica.it/a/?ref=b", clean: "https://www.repubblica.it/a/" },
      { url: "https://comment-cdn.9gag.com/a.json?ref=b" },
    ],
  },
  {
    id: "campaign-id",
    hosts: [
      "=sfgate.com",
      "=www.sfgate.com",
      "=chron.com",
      "=www.chron.com",
      "=sfchronicle.com",
      "=www.sfchronicle.com",
      "=houstonchronicle.com",
      "=www.houstonchronicle.com",
      "ilsole24ore.com",
      "nationalgeographic.com",
      "history.com",
      "amazon.jobs",
    ],
    remove: ["cmpid", "ipid"],
    examples: [{ url: "https://sfgate.com/a?cmpid=b", clean: "https://sfgate.com/a" }],
  },
  {
    id: "social-publishing",
    hosts: [
      "apnews.com",
      "nbcnews.com",
      "cnbc.com",
      "pcmag.com",
      "bloomberg.com",
      "cbsnews.com",
      "aboutamazon.com",
      "humblebundle.com",
      "time.com",
    ],
    except: [actionPages],
    remove: ["taid", "linkid", "mcid"],
    examples: [
      { url: "https://apnews.com/article/a?taid=b", clean: "https://apnews.com/article/a" },
      { url: "https://www.cbsnews.com/api/a?linkId=1" },
    ],
  },
  {
    id: "european-news",
    hosts: ["heise.de", "bild.de", "idnes.cz", "radio-canada.ca", "theregister.com"],
    remove: ["hg", "hgi", "hgf", "t_ref", "zdroj", "partageapp", "td"],
    examples: [
      { url: "https://www.heise.de/news/a.html?hg=1&hgi=2&hgf=false", clean: "https://www.heise.de/news/a.html" },
    ],
  },
];
