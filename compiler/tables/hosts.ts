import { HostNodeField, HostTreeField } from "../../assembly/layout.ts";
import type { Address, ImageWriter } from "./image.ts";

type Labels = Map<string, HostNode>;

interface HostNode {
  children: Labels | undefined;
  groups: Address[];
  exactGroups: Address[];
}

function newNode(): HostNode {
  return { children: undefined, groups: [], exactGroups: [] };
}

/** The table in which a host starts, and the keys that lead from there to its node, last one first. */
function splitHost(host: string): [HostTreeField, string[]] {
  const labels = host.replace(/\.$/, "").split(".");
  const last = labels.at(-1);
  if (last === "*" || last === "?")
    return [last === "*" ? HostTreeField.Wildcard : HostTreeField.AnyEnd, labels.slice(0, -1)];
  if (labels.length === 1) return [HostTreeField.OneLabel, labels];
  return [HostTreeField.TwoLabels, [...labels.slice(0, -2), labels.slice(-2).join(".")]];
}

/** Hosts by their labels from right to left, each with the groups of rules that name it. */
export class HostTree {
  readonly #roots = Array.from({ length: HostTreeField.Count }, newNode);

  /** `pattern` is in lower case, in the form of a rule's `hosts`. */
  add(pattern: string, group: Address): void {
    const isExact = pattern.startsWith("=");
    const [field, labels] = splitHost(pattern.slice(isExact ? 1 : 0));
    let node = this.#roots[field];
    for (const label of labels.reverse()) {
      node.children ??= new Map();
      const child = node.children.get(label) ?? newNode();
      node.children.set(label, child);
      node = child;
    }
    (isExact ? node.exactGroups : node.groups).push(group);
  }

  write(image: ImageWriter): Address {
    const tables = this.#roots.map((root) => writeLabels(image, root.children));
    if (!tables.some(Boolean)) return 0;
    const tree = image.record(HostTreeField.Count);
    for (const [field, table] of tables.entries()) image.link(tree, field, table);
    return tree;
  }
}

function writeLabels(image: ImageWriter, labels: Labels | undefined): Address {
  if (!labels) return 0;
  const entries: Address[] = [];
  for (const [label, { children, groups, exactGroups }] of labels) {
    const node = image.record(HostNodeField.Count);
    image.link(node, HostNodeField.Children, writeLabels(image, children));
    image.link(node, HostNodeField.Groups, image.list(groups, Number));
    image.link(node, HostNodeField.ExactGroups, image.list(exactGroups, Number));
    entries.push(image.entry(label, node));
  }
  return image.table(entries);
}
