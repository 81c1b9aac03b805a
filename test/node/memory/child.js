// Runs a function in a Node process of its own, with little memory.
import { outputOf } from "../../support/processes.js";

const PAGES_PER_MIB = 16;

/** Finds the cores' memories, which the library does not expose, by watching the real ones being made. */
const PRELUDE = `
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      if (!this.exports.decode) memories.push(new WeakRef(this.exports.memory));
    }
  };
  const liveMemories = () => memories.flatMap((memory) => memory.deref() ?? []);
  const thrownBy = async (action) => {
    try {
      await action();
    } catch ({ name, message }) {
      return name + ": " + message;
    }
  };
  const tools = { ...(await import("urlwash")), ...(await import("urlwash/rules")), liveMemories, thrownBy };
`;

/** `scenario` travels as text, so it can use only its arguments: the library with the tools above, and `data`. */
export function inChild({ heapMib = 64, wasmMib = 64, data }, scenario) {
  const flags = [`--max-old-space-size=${heapMib}`, `--wasm-max-mem-pages=${wasmMib * PAGES_PER_MIB}`, "--expose-gc"];
  const program = `${PRELUDE} console.log(JSON.stringify(await (${scenario})(tools, ${JSON.stringify(data)})));`;
  return JSON.parse(outputOf(process.execPath, [...flags, "--input-type=module", "--eval", program]));
}
