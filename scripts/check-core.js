// Type-checks the core, also with the plain loops that the benchmark puts in place of its SIMD.
import { compileCore } from "./compile-core.js";
import { WITHOUT_SIMD } from "./cores.js";

await compileCore(["--noEmit"]);
await compileCore(["--noEmit"], WITHOUT_SIMD);
