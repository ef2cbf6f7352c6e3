export * from "@spanedit/core";
