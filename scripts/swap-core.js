import { register } from "node:module";
import { bufferModuleOf } from "./cores.js";

const asUrl = (source) => `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;

/** Puts these bytes behind every entry point that this process imports from now on. */
export function swapCore(bytes) {
  const core = JSON.stringify(asUrl(bufferModuleOf(bytes)));
  // The bundles for Node have their core inside, so the "module" condition leads to the others.
  register(
    asUrl(`export function resolve(specifier, context, next) {
      if (specifier.startsWith("#core")) return { url: ${core}, shortCircuit: true };
      return next(specifier, specifier.startsWith("urlwash") ? { ...context, conditions: ["module"] } : context);
    }`),
  );
}
