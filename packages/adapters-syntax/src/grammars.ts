/** This file must stay one folder below the package, as all the built files are. */
export const GRAMMARS: URL = new URL("../grammars/", import.meta.url);
