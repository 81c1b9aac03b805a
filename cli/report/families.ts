import type { Parameter } from "./collection.ts";

/** Names that always come together. No URL tells them apart, so they are judged as one. */
export interface Family {
  host: string;
  names: Set<string>;
  members: Parameter[];
  urls: number[];
}

function haveSameUrls(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((url, index) => url === b[index]);
}

export function familiesOf(parameters: Iterable<Parameter>): Family[] {
  const families: Family[] = [];
  const byFirstUrl = new Map<number, Family[]>();
  for (const parameter of parameters) {
    const { host, name, urls } = parameter;
    const candidates = byFirstUrl.get(urls[0]) ?? [];
    let family = candidates.find((other) => haveSameUrls(other.urls, urls));
    if (!family) {
      family = { host, names: new Set(), members: [], urls };
      families.push(family);
      if (urls.length) byFirstUrl.set(urls[0], [...candidates, family]);
    }
    family.names.add(name);
    family.members.push(parameter);
  }
  return families;
}
