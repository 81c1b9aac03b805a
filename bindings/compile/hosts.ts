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

/** Hosts by their labels from right to left, each with the groups of rules that name it. */
export class HostTree {
  readonly #hosts = newNode();
  readonly #anyEndHosts = newNode();
  readonly #wildcardHosts = newNode();

  /** `pattern` is in lower case, in the form of a rule's `hosts`. */
  add(pattern: string, group: Address): void {
    const isExact = pattern.startsWith("=");
    const labels = pattern.slice(isExact ? 1 : 0).split(".");
    const last = labels.at(-1);
    let node = last === "*" ? this.#wildcardHosts : last === "?" ? this.#anyEndHosts : this.#hosts;
    if (node !== this.#hosts || last === "") labels.pop();
    for (const label of labels.reverse()) {
      node.children ??= new Map();
      const child = node.children.get(label) ?? newNode();
      node.children.set(label, child);
      node = child;
    }
    (isExact ? node.exactGroups : node.groups).push(group);
  }

  write(image: ImageWriter): Address {
    const tables = [this.#hosts, this.#anyEndHosts, this.#wildcardHosts].map((node) =>
      writeLabels(image, node.children),
    );
    if (!tables.some(Boolean)) return 0;
    const tree = image.record(HostTreeField.Count);
    const [whole, anyEnd, wildcard] = tables;
    image.link(tree, HostTreeField.Whole, whole);
    image.link(tree, HostTreeField.AnyEnd, anyEnd);
    image.link(tree, HostTreeField.Wildcard, wildcard);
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
