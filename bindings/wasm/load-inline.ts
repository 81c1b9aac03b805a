// Everywhere but in workerd: the core travels inside the JavaScript, so it needs no file, permission or bundler setting.
import { CORE_BASE64 } from "../generated/core-base64.ts";
import { setModuleLoader } from "./module.ts";

setModuleLoader(() => {
  const binary = atob(CORE_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new WebAssembly.Module(bytes);
});
