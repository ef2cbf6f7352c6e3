export type { CheckOptions, CheckReport, Example } from "@spanedit/strategy-testkit";
export { checkStrategy } from "@spanedit/strategy-testkit";
