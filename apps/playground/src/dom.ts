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

export function button(text: string, onclick: () => void, label: string = text): HTMLButtonElement {
  return element("button", { type: "button", ariaLabel: label, onclick }, text);
}

/** Shows `text` in a paragraph, which is hidden while it has none. */
export function showText(paragraph: HTMLElement, text: string): void {
  paragraph.textContent = text;
  paragraph.hidden = text === "";
}
