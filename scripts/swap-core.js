import { register } from "node:module";
import { inlineModuleOf } from "./cores.js";

const asUrl = (source) => `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;

/** Puts these bytes behind every entry point that this process imports from now on. */
export function swapCore(bytes) {
  const core = JSON.stringify(asUrl(inlineModuleOf(bytes)));
  register(
    asUrl(`export const resolve = (specifier, context, next) =>
      specifier.startsWith("#core") ? { url: ${core}, shortCircuit: true } : next(specifier, context);`),
  );
}
