export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} "${id}".`);
}

/** Strings become text nodes, so nothing that is pasted is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const MARKS: Readonly<Record<string, string>> = {
  "\t": "→",
  "\u00a0": "°",
  "\n": "↵",
  "\r\n": "←↵",
};

/** `text`, with its whitespace wrapped so that the style sheet can draw marks on it. */
export function withBlanks(text: string): (Node | string)[] {
  return text.split(/( {1,8}|\t|\u00a0|\r?\n)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const blank = element("span", { className: "blank" }, part);
    blank.dataset.mark = MARKS[part] ?? "·".repeat(part.length);
    return blank;
  });
}
