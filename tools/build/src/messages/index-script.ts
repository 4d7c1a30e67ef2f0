/**
 * The script that a page loads beside a remote's entry, in a language other than English. Its `load`
 * fetches a chunk's messages once, checks their hash, and tries anew after a failure.
 */
export function indexScript(name: string, catalog: object, hashes: Record<string, string>): string {
  const load = `id => hashes[id] && (loads[id] ??= new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = base + id + '.js';
    script.integrity = 'sha256-' + hashes[id];
    script.crossOrigin = 'anonymous';
    script.onload = resolve;
    script.onerror = () => { delete loads[id]; reject(new Error(script.src + ' did not load')); };
    document.head.append(script);
  }))`.replace(/\n\s*/g, '');
  return `{const base=document.currentScript.src.replace(/[^/]*$/,''),hashes=${JSON.stringify(hashes)},loads={};${name}??={...${JSON.stringify(catalog)},load:${load}}}`;
}
