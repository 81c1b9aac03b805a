import { register } from "node:module";

const asUrl = (source) => `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;

/** Puts these bytes behind every entry point that this process imports from now on. */
export function swapCore(bytes) {
  const compiled = `new WebAssembly.Module(Buffer.from("${bytes.toString("base64")}", "base64"))`;
  const [module, loader] = [compiled, `() => ${compiled}`].map((value) => asUrl(`export default ${value};`));
  // The entry points for workerd import their core, where the others have it inside.
  register(
    asUrl(`export function resolve(specifier, context, next) {
      if (specifier === "#core") return { url: "${loader}", shortCircuit: true };
      if (specifier.endsWith(".wasm")) return { url: "${module}", shortCircuit: true };
      return next(specifier, specifier.startsWith("urlwash") ? { ...context, conditions: ["workerd"] } : context);
    }`),
  );
}
