// What compiler/module/module.ts puts in front of a template. An entry that imports it runs only once it is compiled.
declare module "#policy" {
  export const POLICY: import("../../bindings/wasm/compiled.ts").CompiledPolicy;
  export const FINGERPRINT: string;
}
