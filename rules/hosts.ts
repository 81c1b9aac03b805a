/** The hosts of a site with a domain in each country: `shop.de`, `shop.co.uk`, `shop.com.br` and so on. */
export function inEveryCountry(...names: string[]): string[] {
  return names.flatMap((name) => [`${name}.?`, `${name}.co.?`, `${name}.com.?`]);
}
