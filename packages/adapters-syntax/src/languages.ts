// What spanedit knows of each language. The patterns are for the types of its grammar's nodes.

export interface Language {
  readonly extensions: readonly string[];
  /** The name of its tree-sitter grammar. Markdown has none, and a parser of its own. */
  readonly grammar?: string;
  /** The nodes whose children are blocks. */
  readonly lists?: RegExp;
  /** The nodes whose children are parted by commas. Such a child is a block if it starts its line. */
  readonly items?: RegExp;
  /** The nodes that are blocks wherever they stand. */
  readonly blocks?: RegExp;
  /** The children of a list that are a part of its own header or closer. */
  readonly notBlocks?: RegExp;
  /** The nodes that belong to the declaration below them. */
  readonly decorators?: RegExp;
  /** A block that has the next block's name, and whose text matches this, is an overload of it. */
  readonly overloads?: RegExp;
  /** A block whose text matches this is a decorator of the next. */
  readonly decoratingBlocks?: RegExp;
  /** Matches the first lines of two blocks, of which the second may belong to the first. */
  readonly dependents?: RegExp;
  /** Macros that its grammar would misread, and is shown as spaces. */
  readonly macros?: RegExp;
  /** A tree that has one of these as an operand has misread a declaration. */
  readonly keywords?: RegExp;

  /** The extensions of the languages that its script and style elements hold. */
  readonly embeds?: Readonly<Record<string, string>>;
  /** A parser that tells better than its grammar does whether a text is valid. */
  readonly judge?: "ecmascript" | "json" | "yaml";
  /** Its judge raises so few false alarms that the syntax check may tell a model of a fault. */
  readonly isChecked?: boolean;
}

/** Matches any of the space-separated names, each of which may be a pattern. */
function types(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);
}

const ECMASCRIPT = {
  lists: types(`program statement_block (?:class|switch|enum|interface)_body switch_(?:case|default)
    object array object_type jsx_element`),
  items:
    types(`(?:object|array)(?:_pattern)? arguments formal_parameters named_imports export_clause
    enum_body`),
  blocks: types("(?:else|catch|finally)_clause jsx_(?:self_closing_)?element jsx_attribute"),
  notBlocks: types(
    "jsx_(?:text|opening_element|closing_element) hash_bang_line html_character_reference",
  ),
  decorators: types("decorator"),

  judge: "ecmascript",
  isChecked: true,
} as const;

const C_FAMILY = {
  lists: types(`translation_unit compound_statement (?:field_)?declaration_list enumerator_list
    initializer_list (?:case|labeled)_statement preproc_(?:if|ifdef|else|elif|elifdef)`),
  items: types("(?:enumerator|initializer|argument|parameter)_list"),
  blocks: types("(?:else|catch)_clause"),
  notBlocks: types("access_specifier labeled_statement statement_identifier"),
  decoratingBlocks: /^#pragma (?:omp (?:parallel|for|simd|critical|single|task)|unroll)\b/,
  macros: /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+(?= \w+(?: final)?\s*[:{])/g,
} as const;

const MARKUP = {
  grammar: "html",
  lists: types("document element script_element style_element"),
  notBlocks: types("text raw_text entity start_tag end_tag self_closing_tag"),
} as const;

const LANGUAGES: readonly Language[] = [
  { extensions: ["ts", "mts", "cts"], grammar: "typescript", ...ECMASCRIPT },
  { extensions: ["tsx"], grammar: "tsx", ...ECMASCRIPT },
  { extensions: ["js", "mjs", "cjs", "jsx"], grammar: "javascript", ...ECMASCRIPT },
  {
    extensions: ["py", "pyi", "pyw"],
    grammar: "python",
    lists: types("module block dictionary list set"),
    items: types("dictionary list set tuple argument_list parameters import_from_statement"),
    blocks: types("(?:elif|else|except|except_group|finally)_clause keyword_argument"),
    decorators: types("decorator"),
    overloads: /^@(?:\w+\.)?overload\b/m,
    isChecked: true,
  },
  {
    extensions: ["go"],
    grammar: "go",
    lists:
      types(`source_file block statement_list field_declaration_list interface_type literal_value
      (?:import|var)_spec_list (?:const|type)_declaration`),
    items: types("literal_value (?:argument|parameter)_list"),
    blocks: types("(?:expression|type|default|communication)_case"),
    notBlocks: types("statement_list"),
    isChecked: true,
  },
  {
    extensions: ["rs"],
    grammar: "rust",
    lists: types(`source_file block match_block (?:field_)?declaration_list enum_variant_list
      field_initializer_list array_expression`),
    items: types(`(?:field_declaration|enum_variant|field_initializer|use)_list
      (?:array|tuple)_expression arguments parameters`),
    blocks: types("macro_rule"),
    decorators: types("attribute_item"),
    isChecked: true,
  },
  {
    extensions: ["java"],
    grammar: "java",
    lists: types(`program block \\w+_body enum_body_declarations switch_block
      switch_block_statement_group array_initializer`),
    items: types("array_initializer enum_body argument_list formal_parameters"),
    blocks: types("(?:catch|finally)_clause"),
    notBlocks: types("enum_body_declarations switch_label"),
    decorators: types("(?:marker_)?annotation"),
    isChecked: true,
  },
  { extensions: ["c"], grammar: "c", ...C_FAMILY },
  { extensions: ["h", "cc", "cpp", "cxx", "hh", "hpp", "hxx"], grammar: "cpp", ...C_FAMILY },
  {
    extensions: ["cs"],
    grammar: "c-sharp",
    lists: types(`compilation_unit block (?:enum_member_)?declaration_list accessor_list switch_body
      switch_section initializer_expression preproc_(?:if|else|elif)`),
    items: types("(?:enum_member_declaration|argument|parameter)_list initializer_expression"),
    blocks: types("(?:catch|finally)_clause switch_expression_arm"),
    notBlocks: types(
      "\\w+_pattern when_clause preproc_(?:end)?region file_scoped_namespace_declaration",
    ),
    decorators: types("attribute_list"),
  },
  {
    extensions: ["kt", "kts"],
    grammar: "kotlin",
    lists: types("source_file block (?:enum_)?class_body lambda_literal"),
    items: types("value_arguments class_parameters"),
    blocks: types("when_entry (?:catch|finally)_block class_parameter"),
    notBlocks: types("lambda_parameters"),
    keywords: types("class fun interface object val var"),
    decorators: types("annotation"),
    // Its grammar may take an annotation's arguments for the expression that it annotates.
    decoratingBlocks: /^(?:@[\w.:]+(?:\([^()]*\))?\s+)*@[\w.:]+\([^()]*\)$/,
  },
  {
    extensions: ["rb", "rake", "gemspec"],
    grammar: "ruby",
    lists: types("program body_statement block_body then else do begin ensure hash array"),
    items: types("hash array"),
    blocks: types("when"),
    notBlocks: types("heredoc_body"),
    decoratingBlocks: /^sig(?:\(.*\))? (?:\{|do\b)/,
    isChecked: true,
  },
  {
    extensions: ["php"],
    grammar: "php",
    lists: types(`program compound_statement colon_block (?:enum_)?declaration_list switch_block
      (?:case|default)_statement array_creation_expression match_block`),
    items: types("array_creation_expression match_block arguments formal_parameters"),
    blocks: types("(?:catch|finally)_clause"),
    notBlocks: types("php_tag text text_interpolation"),
    decorators: types("attribute_list"),
    isChecked: true,
  },
  {
    extensions: ["lua"],
    grammar: "lua",
    lists: types("chunk block table_constructor"),
    items: types("table_constructor"),
    blocks: types("(?:elseif|else)_statement"),
    notBlocks: types("hash_bang_line"),
    isChecked: true,
  },
  {
    extensions: ["sh", "bash"],
    grammar: "bash",
    lists: types(
      "program compound_statement subshell do_group if_statement (?:elif|else)_clause case_item",
    ),
    blocks: types("case_item"),
  },
  { extensions: ["css"], grammar: "css", lists: types("stylesheet block keyframe_block_list") },
  {
    extensions: ["html", "htm"],
    ...MARKUP,
    embeds: { script_element: "js", style_element: "css" },
  },
  { extensions: ["vue"], ...MARKUP, embeds: { script_element: "ts", style_element: "css" } },
  {
    extensions: ["json", "jsonc", "ipynb", "code-workspace"],
    grammar: "json",
    lists: types("document object array"),
    items: types("object array"),
    judge: "json",
    isChecked: true,
  },
  {
    extensions: ["yaml", "yml"],
    grammar: "yaml",
    lists: types("(?:block|flow)_(?:mapping|sequence)"),
    items: types("flow_(?:mapping|sequence)"),
    judge: "yaml",
    isChecked: true,
  },
  {
    extensions: ["toml"],
    grammar: "toml",
    lists: types("document table table_array_element array inline_table"),
    items: types("array inline_table"),
    notBlocks: types("\\w+_key"),
    dependents: /^\[\[(.+?)\]\].*\n\[+\1\./,
    isChecked: true,
  },
  { extensions: ["md", "markdown", "mdx"] },
];

export function languageOf(path: string): Language | undefined {
  const extension = /\.([\w-]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
