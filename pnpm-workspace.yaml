packages:
  - packages/*
  - apps/*
  - examples/agent
onlyBuiltDependencies:
  - esbuild
# Only their WebAssembly is used.
ignoredBuiltDependencies:
  - "@tree-sitter-grammars/tree-sitter-kotlin"
  - "@tree-sitter-grammars/tree-sitter-lua"
  - "@tree-sitter-grammars/tree-sitter-toml"
  - "@tree-sitter-grammars/tree-sitter-yaml"
  - tree-sitter-c
  - tree-sitter-html
  - tree-sitter-json
