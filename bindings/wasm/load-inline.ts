// Everywhere but in workerd: the core travels inside the JavaScript, so it needs no file, permission or bundler setting.
// As hex, which gzips a sixth smaller than base64 does, since equal bytes stay equal text.
import { CORE_HEX } from "../generated/core-hex.ts";
import { setModuleLoader } from "./module.ts";

const HEX_DIGITS = "0123456789abcdef";

setModuleLoader(() => {
  const values = new Uint8Array(128);
  for (let value = 0; value < HEX_DIGITS.length; value++) values[HEX_DIGITS.charCodeAt(value)] = value;
  const bytes = new Uint8Array(CORE_HEX.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = (values[CORE_HEX.charCodeAt(2 * index)] << 4) | values[CORE_HEX.charCodeAt(2 * index + 1)];
  }
  return new WebAssembly.Module(bytes);
});
