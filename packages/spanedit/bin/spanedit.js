#!/usr/bin/env node
// Compiling the command takes longer than an edit. Node 22.8 and later can keep the compiled code.
require("node:module").enableCompileCache?.();
require("../dist/cli.cjs");
