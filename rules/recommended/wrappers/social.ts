import type { Rule } from "../../types.ts";

/** The pages through which social networks send outgoing links. */
export const socialWrappers: readonly Rule[] = [
  {
    id: "youtube-redirect",
    hosts: ["=youtube.com", "=www.youtube.com", "=m.youtube.com"],
    path: "/redirect",
    unwrap: { parameter: "q" },
    examples: [
      { url: "https://www.youtube.com/redirect?q=https%3A%2F%2Fexample.com%2F&v=a", clean: "https://example.com/" },
    ],
  },
  {
    id: "youtube-attribution",
    hosts: ["=youtube.com", "=www.youtube.com", "=m.youtube.com"],
    path: "/attribution_link",
    unwrap: { parameter: "u", relative: true },
    examples: [
      {
        url: "https://www.youtube.com/attribution_link?a=b&u=%2Fwatch%3Fv%3Dc%26feature%3Dshare",
        clean: "https://www.youtube.com/watch?v=c",
      },
      { url: "https://www.youtube.com/attribution_link?u=%2F%2Fexample.com" },
    ],
  },
  {
    id: "facebook-redirect",
    hosts: ["facebook.com", "messenger.com", "workplace.com"],
    path: ["/l.php", "/flx/warn/"],
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://l.facebook.com/l.php?u=https%3A%2F%2Fexample.com%2F&h=a", clean: "https://example.com/" },
      { url: "https://www.facebook.com/sharer.php?u=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "instagram-redirect",
    hosts: ["=l.instagram.com"],
    path: "/",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.instagram.com/?u=https%3A%2F%2Fexample.com%2F&e=a", clean: "https://example.com/" }],
  },
  {
    id: "threads-redirect",
    hosts: ["=l.threads.net", "=l.threads.com"],
    path: "/",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.threads.com/?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "whatsapp-redirect",
    hosts: ["=l.wl.co"],
    path: "/l",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.wl.co/l?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "linkedin-redirect",
    hosts: ["linkedin.com"],
    path: ["/redirect", "/redir/*", "/safety/go", "/safety/go/"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.linkedin.com/safety/go?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.linkedin.com/shareArticle?url=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "reddit-redirect",
    hosts: ["=out.reddit.com"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://out.reddit.com/t3_a?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.reddit.com/submit?url=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "tiktok-redirect",
    hosts: ["=tiktok.com", "=www.tiktok.com"],
    path: ["/link", "/link/*"],
    unwrap: { parameter: "target" },
    examples: [
      { url: "https://www.tiktok.com/link/v2?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "bluesky-redirect",
    hosts: ["=go.bsky.app"],
    path: "/redirect",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://go.bsky.app/redirect?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "tumblr-redirect",
    hosts: ["=t.umblr.com"],
    path: "/redirect",
    unwrap: { parameter: "z" },
    examples: [
      { url: "https://t.umblr.com/redirect?z=https%3A%2F%2Fexample.com%2F&t=a", clean: "https://example.com/" },
    ],
  },
  {
    id: "vk-redirect",
    hosts: ["vk.com", "vk.ru"],
    path: ["/away", "/away.php"],
    unwrap: { parameter: "to" },
    examples: [{ url: "https://vk.com/away.php?to=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "slack-redirect",
    hosts: ["slack-redir.net"],
    path: "/link",
    unwrap: { parameter: "url" },
    examples: [{ url: "https://slack-redir.net/link?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
];
