import { BASE_FAILED, Failure, ResultField } from "../../assembly/layout.ts";
import { string } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { engineOf } from "../wasm/engine.ts";
import { readResult } from "./calls.ts";
import { type CleanResult, invalidResult } from "./result.ts";

const BASE = "base URL";

export function resolve(policy: CompiledPolicy, url: string, baseUrl: string): CleanResult {
  const engine = engineOf(policy);
  const written = engine.putUrl(string(baseUrl, "baseUrl"));
  // A base that cannot be written goes in as an empty one, since an absolute link does without it.
  const baseLength = Math.max(written, 0);
  const base = engine.bytes.slice(engine.inputAddress, engine.inputAddress + baseLength);

  const linkLength = engine.putUrl(url);
  if (linkLength < 0) return invalidResult(url, -linkLength);
  engine.appendInput(linkLength, base);

  const failure = engine.core.resolve(linkLength, baseLength);
  if (failure === Failure.None) return readResult(engine, url, linkLength === url.length ? url : "");
  const warnings = engine.result(ResultField.Warnings);
  if (!(failure & BASE_FAILED)) return invalidResult(url, failure, warnings);
  return invalidResult(url, written < 0 ? -written : failure & ~BASE_FAILED, warnings, BASE);
}
