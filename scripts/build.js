import { buildIfStale } from './bundle.js';

await buildIfStale();
