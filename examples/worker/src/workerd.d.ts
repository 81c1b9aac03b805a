// The few Cloudflare APIs that this Worker uses. `wrangler types` generates all of them, to replace this file.

declare module "cloudflare:workers" {
  export const env: Record<string, unknown>;
}

interface Request {
  cf?: { clientAcceptEncoding?: string };
}

interface RequestInit {
  encodeResponseBody?: "automatic" | "manual";
}

interface ResponseInit {
  encodeBody?: "automatic" | "manual";
}

interface Scheduler {
  wait(milliseconds: number): Promise<void>;
}

interface ExecutionContext {
  waitUntil(promise: Promise<unknown>): void;
}

interface RewrittenElement {
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

declare class HTMLRewriter {
  on(selector: string, handlers: { element(element: RewrittenElement): void }): this;
  transform(response: Response): Response;
}
