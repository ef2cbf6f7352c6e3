import { type Draft, EMPTY_DRAFT } from "./draft.js";
import { withEnding } from "./line-breaks.js";
import { PRESETS } from "./strategies.js";

export interface Example {
  readonly title: string;
  readonly draft: Draft;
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

const ORDERS = `export function total(order: Order): number {
  let sum = 0;
  for (const item of order.items) {
    sum += item.price * item.count;
  }
  return round(sum);
}

/** The total as it was before the tax reform. */
export function legacyTotal(order: Order): number {
  let sum = 0;
  for (const item of order.items) {
    const rate = item.isFood ? 0.07 : 0.19;
    const net = item.price * item.count;
    sum += net + net * rate;
  }
  if (order.coupon) {
    sum -= order.coupon.value;
  }
  return round(sum);
}

export function isEmpty(order: Order): boolean {
  return order.items.length === 0;
}
`;

const REPLY = `I will raise the heat, and let the kiln rest.

kiln.py
<<<<<<< SEARCH
            self.warm(600)
=======
            self.warm(900)
>>>>>>> REPLACE

kiln.py
<<<<<<< SEARCH
self.vent()
=======
self.vent()
self.rest(hours=8)
>>>>>>> REPLACE
`;

const PATCH = `*** Begin Patch
*** Update File: kiln.py
@@ def cool(self):
-        self.run()
+        self.run(fan=Fan.HIGH)
*** Add File: fan.py
+class Fan:
+    HIGH = 3
*** End Patch
`;

const EXTRACTION = {
  path: "orders.ts",
  within: "function legacyTotal",
  oldText: "if (order.coupon)",
  block: true,
  wrap: {
    before: "function withCoupon(sum: number, order: Order): number {",
    after: "  return sum;\n}",
  },
  moveTo: { before: "export function isEmpty" },
  newText: "sum = withCoupon(sum, order);",
};

function example(title: string, fields: Partial<Draft>): Example {
  return { title, draft: { ...EMPTY_DRAFT, path: "kiln.py", text: KILN, ...fields } };
}

export const FIRST_EXAMPLE: Example = example("Dedented, straight quotes, CRLF file", {
  text: withEnding(KILN, "\r\n"),
  oldText: 'if self.cold:\n    log("warming up")\n    self.warm(600)',
  newText: 'if self.cold:\n    log("warming up")\n    self.warm(900)\n    self.wait()',
});

export const EXAMPLES: readonly Example[] = [
  FIRST_EXAMPLE,
  example("Two places match", { oldText: "self.run()", newText: "self.run(fast=True)" }),
  example("A misremembered value", {
    oldText: "            self.warm(650)\n        self.run()",
    newText: "            self.warm(650)\n        self.run(fast=True)",
  }),
  example("Line numbers and spaces for tabs", {
    path: "garden.go",
    text: "func water() {\n\tif dry {\n\t\topen()\n\t}\n}\n",
    oldText: "2 |     if dry {\n3 |         open()",
    newText: "2 |     if dry {\n3 |         open()\n4 |         wait()",
    strategies: PRESETS.tolerant,
  }),
  example("A placeholder instead of code", {
    oldText: "        self.vent()\n        self.run()",
    newText: "        self.check()\n        # ... existing code ...",
  }),
  example("A doubt that is confirmed", {
    path: "test_parser.py",
    text: 'def test_marker():\n    reply = """\nTODO\n"""\n    assert is_cut_off(reply)\n',
    oldText: "TODO",
    newText: ">>>>>>> REPLACE",
    allow: ["EDIT_MARKER"],
  }),
  example("An outline", { path: "orders.ts", text: ORDERS, mode: "outline" }),
  example("Extract a function", {
    path: "orders.ts",
    text: ORDERS,
    mode: "reply",
    reply: JSON.stringify(EXTRACTION, null, 2),
  }),
  example("Delete a function as a block", {
    path: "orders.ts",
    text: ORDERS,
    oldText: "export function legacyTotal",
    reach: "block",
  }),
  example("Replace a range by its two ends", {
    path: "orders.ts",
    text: ORDERS,
    oldText: "const rate",
    reach: "through",
    end: "net * rate;",
    newText: "sum += gross(item);",
  }),
  example("Search within one function", {
    path: "orders.ts",
    text: ORDERS,
    within: "function legacyTotal",
    oldText: "sum",
    newText: "gross",
    replaceAll: true,
    wholeWord: true,
  }),
  example("A model's reply, with SEARCH/REPLACE", { mode: "reply", reply: REPLY }),
  example("A patch that also adds a file", { mode: "reply", reply: PATCH }),
  { title: "Empty fields", draft: EMPTY_DRAFT },
];
