import { HostNodeField, PolicyField } from "../../assembly/layout.ts";
import type { Address, ImageWriter } from "./image.ts";

type Labels = Map<string, HostNode>;

interface HostNode {
  children: Labels;
  groups: Address[];
  exactGroups: Address[];
}

/** Hosts by their labels from right to left, each with the groups of rules that name it. */
export class HostTree {
  readonly #hosts: Labels = new Map();
  readonly #wildcardHosts: Labels = new Map();

  /** `pattern` is in lower case, in the form of a rule's `hosts`. */
  add(pattern: string, group: Address): void {
    let children = pattern.endsWith(".*") ? this.#wildcardHosts : this.#hosts;
    let node: HostNode | undefined;
    const labels = pattern.replace(/^=|\.\*?$/g, "").split(".");
    for (const label of labels.reverse()) {
      node = children.get(label) ?? { children: new Map(), groups: [], exactGroups: [] };
      children.set(label, node);
      children = node.children;
    }
    node?.[pattern.startsWith("=") ? "exactGroups" : "groups"].push(group);
  }

  write(image: ImageWriter, policy: Address): void {
    image.link(policy, PolicyField.Hosts, writeLabels(image, this.#hosts));
    image.link(policy, PolicyField.WildcardHosts, writeLabels(image, this.#wildcardHosts));
  }
}

function writeLabels(image: ImageWriter, labels: Labels): Address {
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
