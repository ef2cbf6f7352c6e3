import { expect, test } from "vitest";
import { sendFileEvents } from "../src/file-events.ts";

test.each([
  "C:/project/**/*.ts",
  "c:/project/**/*.ts",
  { baseUri: "file:///C:/project", pattern: "*.ts" },
  { baseUri: "file:///c%3A/project", pattern: "*.ts" },
])("the watcher %j sees a file on its drive, in either letter case", (globPattern) => {
  const events = [];
  const connection = { sendNotification: (_, { changes }) => events.push(...changes) };
  const files = ["C:/project/a.ts", "c:/project/b.ts", "D:/project/c.ts"].map((absolutePath) => ({
    action: "edited",
    absolutePath,
  }));
  sendFileEvents(connection, files, {}, [{ globPattern }]);
  expect(events.map(({ uri }) => uri.slice(-4))).toEqual(["a.ts", "b.ts"]);
});
