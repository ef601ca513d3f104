// What a view keeps while the reader moves between pages. It stays in this tab, and goes when the tab is closed.

export function recall(name) {
  return JSON.parse(sessionStorage.getItem(`entityscope ${name}`));
}

export function keep(name, value) {
  sessionStorage.setItem(`entityscope ${name}`, JSON.stringify(value));
}
