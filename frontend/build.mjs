import { mkdirSync } from "node:fs";

mkdirSync("../src/bunco/web/static", { recursive: true });
