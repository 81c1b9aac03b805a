// In a bundle this is what compiler/module/loader.ts puts in front of it. Elsewhere package.json maps the name.
declare module "#core" {
  /** The compiled core. A bundle gets the smallest core that serves it. */
  export default function loadCore(): WebAssembly.Module;
}
