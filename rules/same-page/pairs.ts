/** Each of the names with each of the values. */
export function pairs(names: string[], values: string[]): string[] {
  return names.flatMap((name) => values.map((value) => `${name}=${value}`));
}
