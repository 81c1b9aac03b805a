import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { servicesOf } from "../../bindings/wasm/services.ts";

servicesOf(sharedEngine());
