// The program that runtimes.js starts in Node, Deno and Bun.
import process from "node:process";
import { json } from "node:stream/consumers";

const job = await json(process.stdin);
const { measure } = await import(process.argv[2]);
console.log(JSON.stringify(await measure(job)));
