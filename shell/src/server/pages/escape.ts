export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Makes JSON text unable to end the script element around it. */
export function escapeJson(json: string): string {
  return json.replaceAll('<', '\\u003c');
}

export function jsonForScript(value: unknown): string {
  return escapeJson(JSON.stringify(value));
}

/** CSS that cannot end the style element around it, and that a browser reads back with the same hash. */
export function cssForStyle(css: string): string {
  return css.replaceAll('</', '<\\/').replace(/[\r\0]/g, ' ');
}
