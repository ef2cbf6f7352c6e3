packages:
  - packages/*
  - apps/*
  - examples/agent
onlyBuiltDependencies:
  - esbuild
