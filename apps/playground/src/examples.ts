import type { Preset } from "./strategies.js";

export interface Example {
  readonly title: string;
  readonly text: string;
  readonly oldText: string;
  readonly newText: string;
  readonly isCrlf?: boolean;
  readonly preset?: Preset;
}

const KILN = `class Kiln:
    def fire(self):
        if self.cold:
            log(“warming up”)
            self.warm(600)
        self.run()

    def cool(self):
        self.vent()
        self.run()
`;

export const EXAMPLES: readonly Example[] = [
  {
    title: "Dedented, straight quotes, CRLF file",
    text: KILN,
    isCrlf: true,
    oldText: 'if self.cold:\n    log("warming up")\n    self.warm(600)',
    newText: 'if self.cold:\n    log("warming up")\n    self.warm(900)\n    self.wait()',
  },
  { title: "Two places match", text: KILN, oldText: "self.run()", newText: "self.run(fast=True)" },
  {
    title: "A misremembered value",
    text: KILN,
    oldText: "            self.warm(650)\n        self.run()",
    newText: "            self.warm(900)\n        self.run()",
  },
  {
    title: "Line numbers and spaces for tabs",
    text: "func water() {\n\tif dry {\n\t\topen()\n\t}\n}\n",
    oldText: "2 |     if dry {\n3 |         open()",
    newText: "2 |     if dry {\n3 |         open()\n4 |         wait()",
    preset: "tolerant",
  },
  {
    title: "A placeholder instead of code",
    text: KILN,
    oldText: "        self.vent()\n        self.run()",
    newText: "        self.check()\n        # ... existing code ...",
  },
];
