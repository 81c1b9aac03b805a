import { Failure, ResultField } from "../assembly/layout.ts";
import { readResult } from "./calls.ts";
import { string } from "./check.ts";
import type { CompiledPolicy } from "./compile/policy.ts";
import { type CleanResult, invalidResult } from "./result.ts";
import { sharedEngine } from "./wasm/engine.ts";

const BASE = "base URL";

export function resolve(policy: CompiledPolicy, url: string, baseUrl: string): CleanResult {
  const engine = sharedEngine().use(policy);
  const baseLength = engine.writeUrl(string(baseUrl, "baseUrl"));
  if (baseLength < 0) return invalidResult(string(url, "url"), -baseLength, 0, BASE);
  const base = engine.bytes.slice(engine.inputAddress, engine.inputAddress + baseLength);

  const linkLength = engine.writeUrl(url);
  if (linkLength < 0) return invalidResult(url, -linkLength);
  engine.appendInput(linkLength, base);

  const failure = engine.core.resolve(linkLength, baseLength);
  if (failure === Failure.None) return readResult(engine, url, linkLength === url.length ? url : "");
  const subject = engine.result(ResultField.BaseFailed) ? BASE : undefined;
  return invalidResult(url, failure, engine.result(ResultField.Warnings), subject);
}
