#!/usr/bin/env node
// Kept out of the bundle, so that the cache is on before the bundle is compiled. Node 20 has no such cache.
require('node:module').enableCompileCache?.();
require('../../../out/main/cli.cjs');
