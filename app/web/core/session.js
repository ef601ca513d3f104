// What a component keeps while the reader moves between pages. It stays in this tab, and goes when the tab is closed.

const PREFIX = "entityscope ";
/** What the browser refused to keep, because its storage is full or blocked. It lasts as long as this module. */
const refused = new Map();

export function recall(name) {
  try {
    return JSON.parse(refused.get(name) ?? sessionStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  const text = JSON.stringify(value);
  try {
    sessionStorage.setItem(PREFIX + name, text);
    refused.delete(name);
  } catch {
    refused.set(name, text);
  }
}
