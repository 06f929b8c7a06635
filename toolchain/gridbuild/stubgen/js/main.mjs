// Makes Python stubs from TypeScript's declarations. Only names and types are taken over, never the documentation.
//
//     node main.mjs NODE_MODULES TARGET < job.json    ->    { "file": "text", ... }

import { json } from "node:stream/consumers";

const { generate } = await import(`./targets/${process.argv[3]}.mjs`);
process.stdout.write(JSON.stringify(await generate(await json(process.stdin))));
