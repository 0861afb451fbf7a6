#!/usr/bin/env node
import module from 'node:module';

// Kept out of the bundle, so that the cache is on before the bundle is compiled. Node 20 has no such cache.
module.enableCompileCache?.();
module.createRequire(import.meta.url)('../../../out/main/cli.cjs');
