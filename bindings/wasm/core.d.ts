// package.json maps this name to a module for each kind of runtime, which scripts/cores.js writes.
declare module "#core" {
  /** The compiled core. A bundle gets the smallest core that serves it. */
  export default function loadCore(): WebAssembly.Module;
}
