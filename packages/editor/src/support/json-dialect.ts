const WITH_COMMENTS: readonly RegExp[] = [
  /\.(?:jsonc|code-workspace|code-snippets)$/,
  /(?:^|[\\/.])[tj]sconfig(?:[.-][^\\/]*)?\.json$/,
  /(?:^|[\\/])\.(?:vscode|devcontainer|zed)[\\/].*\.json$/,
  /(?:^|[\\/])(?:\.?devcontainer|\.eslintrc|\.babelrc|\.oxlintrc|deno|turbo|nx|tslint|typedoc|cspell|rush)\.json$/,
  /(?:^|[\\/])(?:api-extractor|pyrightconfig|launchSettings|appsettings(?:\.\w+)?)\.json$/,
];

/** Whether the programs that read this JSON file allow comments in it. */
export function allowsJsonComments(path: string): boolean {
  return WITH_COMMENTS.some((pattern) => pattern.test(path));
}
