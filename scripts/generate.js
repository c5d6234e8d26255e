// Writes every generated file from its source, in dependency order.

import { runTool } from './run.js';

runTool('tsx', ['scripts/compose.ts']);
runTool('graphql-codegen', ['--silent']);
runTool('lingui', ['extract', '--clean']);
