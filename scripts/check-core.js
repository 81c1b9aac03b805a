// Type-checks the core.
import { compileCore } from "./compile-core.js";

await compileCore(["--noEmit"]);
