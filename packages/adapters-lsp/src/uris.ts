import { URI } from "vscode-uri";

export function uriOf(path: string): string {
  return URI.file(path).toString();
}

export function normalUri(uri: string): string {
  return URI.parse(uri).toString();
}
