// workerd compiles no bytes at run time, and gives an imported .wasm file as a compiled module.
import module from "./core.wasm";
import { setModuleLoader } from "./module.ts";

setModuleLoader(() => module);
