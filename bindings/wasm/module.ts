// Runtimes differ in how they get at the compiled core, so each entry point first runs one of the `load-*` files.

let load: () => WebAssembly.Module;
let module: WebAssembly.Module | undefined;

export function setModuleLoader(loader: () => WebAssembly.Module): void {
  load = loader;
}

export function coreModule(): WebAssembly.Module {
  module ??= load();
  return module;
}
